// A game on Bullet that uses each of 1.0's names, with the adapter's tick callbacks and with its own.
#include "check.h"
#include "m3_water_bullet.h"
#include "simple_bullet.h"

static m3::BulletFloaters &FloatersOf(btDynamicsWorld *dynamics) {
    return *static_cast<m3::BulletFloaters *>(dynamics->getWorldUserInfo());
}

static void Play(m3World *world, bool hasOwnCallbacks) {
    btBoxShape shape({1, 0.5f, 1});
    SimpleBullet bullet;
    btRigidBody *raft = bullet.Add(&shape, {0, 1, 0}, 2000);
    m3::BulletFloaters floaters(world, bullet.dynamics);
    if (hasOwnCallbacks) {
        bullet.dynamics.setInternalTickCallback(
            [](btDynamicsWorld *dynamics, btScalar dt) { CHECK_OK(FloatersOf(dynamics).BeforeTick(dt)); }, &floaters,
            true);
        bullet.dynamics.setInternalTickCallback(
            [](btDynamicsWorld *dynamics, btScalar) { FloatersOf(dynamics).AfterTick(); }, &floaters, false);
    } else {
        floaters.Attach();
    }
    btRigidBody *splashed = nullptr;
    floaters.onCrossing = [&](btRigidBody *body, const m3FluidReport &) { splashed = body; };
    CHECK_OK(floaters.Add(raft));
    for (int frame = 0; frame < 600; frame++) bullet.dynamics.stepSimulation(1.0f / 30, 10);
    CHECK_OK(static_cast<const m3::BulletFloaters &>(floaters).LastResult());
    CHECK_NEAR(floaters.Report(raft)->submergedFraction, 0.5, 0.005);
    CHECK(splashed == raft);

    m3::Hull hull = m3::bullet::HullOf(shape);
    m3Pos3 position = m3::bullet::ToPos3(raft->getCenterOfMassPosition());
    m3Quat rotation = m3::bullet::ToQuat(btQuaternion::getIdentity());
    btVector3 up = m3::bullet::FromVec3(m3::bullet::ToVec3({0, 1, 0}));
    CHECK(hull.Def().partCount == 1 && fabs(position.y) < 0.005 && rotation.w == 1 && up.y() == 1);
    floaters.Remove(raft);
}

int main() {
    m3World *world = createWorld();
    m3WaterDef def = m3DefaultWaterDef();
    m3WaterId water;
    CHECK_OK(m3CreateWater(world, &def, &water));
    for (bool hasOwnCallbacks : {false, true}) Play(world, hasOwnCallbacks);
    m3DestroyWorld(world);
    return finish();
}

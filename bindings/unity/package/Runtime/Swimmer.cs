#nullable enable
using System;
using UnityEngine;

namespace M3Water.Unity
{
    /// <summary>Lets the CharacterController wade, swim, dive and leap out, and weigh on a boat.</summary>
    [AddComponentMenu("m3_water/Swimmer"), RequireComponent(typeof(CharacterController)), DisallowMultipleComponent]
    public sealed class Swimmer : FluidComponent
    {
        /// <summary>How far under its feet a deck is looked for, m.</summary>
        private const float Reach = 0.3f;

        [Tooltip("What it weighs on a body with Fluid Forces, kg.")]
        public float mass = 80;
        [Tooltip("Through the water at full steering, m/s.")]
        public float speed = 2;
        [Tooltip("How fast, per second, its velocity follows the steering and the water. Less glides farther.")]
        public float response = 6;
        [Tooltip("The share of its height that is under water when it starts to swim."), Range(0.1f, 0.9f)]
        public float swimDepth = 0.65f;
        [Tooltip("The share of its height that is under water as it floats."), Range(0.1f, 0.9f)]
        public float floatDepth = 0.75f;
        [Tooltip("How fast a diver comes up by itself, m/s. Below 0 it sinks.")]
        public float riseSpeed = 0.5f;
        [Tooltip("How far a jump lifts its feet over the surface, m.")]
        public float jumpHeight = 0.5f;
        [Tooltip("Its feet have touched the water.")]
        public CrossingEvent enteredWater = new CrossingEvent();
        [Tooltip("They are clear of it.")]
        public CrossingEvent leftWater = new CrossingEvent();

        private CharacterController controller = null!;
        private m3SwimReport report;

        /// <summary>Of the last call of <see cref="Swim"/>.</summary>
        public ref readonly m3SwimReport Report => ref report;

        private float Height => controller.height * Math.Abs(transform.lossyScale.y);

        private Vector3 Center =>
            transform.position + transform.rotation * Vector3.Scale(controller.center, transform.lossyScale);

        /// <summary>
        /// Call it each frame. If it returns true it has moved the controller; if not, walk as usual. A steering of
        /// length 1 is full speed.
        /// </summary>
        public bool Swim(Vector3 steering, bool jump = false)
        {
            if (!(Fluids.World is World world) || !IsBuilt)
            {
                return false;
            }
            m3SwimDef def = m3SwimDef.Default;
            def.speed = speed;
            def.response = response;
            def.swimDepth = Math.Min(swimDepth, floatDepth);
            def.floatDepth = floatDepth;
            def.riseSpeed = riseSpeed;
            def.jumpHeight = jumpHeight;
            m3Swimmer swimmer = m3Swimmer.Default;
            swimmer.position = Center.ToPos3();
            swimmer.velocity = controller.velocity.ToVec3();
            swimmer.radius = controller.radius * Math.Abs(transform.lossyScale.x);
            swimmer.halfHeight = Math.Max(0, Height / 2 - swimmer.radius);
            swimmer.steering = steering.ToVec3();
            swimmer.last = report;
            swimmer.grounded = controller.isGrounded;
            swimmer.jump = jump;
            report = world.ComputeSwimming(swimmer, def, Time.deltaTime);
            bool swims = report.state != M3.m3_swimDry && report.state != M3.m3_swimWading;
            if (swims)
            {
                controller.Move(report.velocity.ToUnity() * Time.deltaTime);
            }
            RaiseCrossing();
            return swims;
        }

        private protected override void BeforeStep(World world, float dt)
        {
            // A ray that starts in the controller does not hit it.
            if (controller.isGrounded
                && Physics.Raycast(Center, Vector3.up * -1, out RaycastHit deck, Height / 2 + Reach, Physics.AllLayers,
                    QueryTriggerInteraction.Ignore)
                && deck.rigidbody != null && deck.rigidbody.TryGetComponent(out FluidForces boat))
            {
                boat.AddLoad(Physics.gravity * (mass * (1 - report.submergedFraction)), deck.point);
            }
        }

        private protected override void Build(World world) => controller = GetComponent<CharacterController>();

        private protected override void Unbuild(World world) => report = default;

        private protected override bool Rebuild(World world) => true;

        private protected override bool Follow(World world) => true;

        private void RaiseCrossing()
        {
            if (report.crossing != M3.m3_noCrossing)
            {
                var crossing = new m3FluidReport
                {
                    crossing = report.crossing,
                    crossingPoint = report.crossingPoint,
                    crossingSpeed = report.crossingSpeed,
                    water = report.water,
                };
                Crossing.Raise(this, crossing, enteredWater, leftWater);
            }
        }
    }
}

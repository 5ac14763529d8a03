/* Runs the example scenes in a window, or saves a picture of one. See docs/viewer.md. */
#include "viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 600 };

typedef struct Viewer {
    Renderer renderer;
    Stage stage;
    int scene;
    bool isPaused, showsForces;
    /* Real time that is still to be simulated, s. */
    float owed;
} Viewer;

static void openScene(Viewer *viewer, int scene) {
    m3DestroyWorld(viewer->stage.world);
    viewer->scene = scene;
    viewer->stage = (Stage){.distance = 15, .yaw = 0.6f, .pitch = 0.35f};
    scenes[scene].create(&viewer->stage);
    Stage *stage = &viewer->stage;
    if (!stage->hasBanks && m3World_GetWaters(stage->world, &stage->sea, 1) > 0) {
        m3Water_SetWakes(stage->world, stage->sea, true);
        uploadSeabed(&viewer->renderer.seabed, stage->world, stage->sea);
    }
}

/* It follows the hero across the water, but does not bob with it. */
static Camera cameraOf(const Stage *stage) {
    Vector3 target = stage->target;
    if (m3Body_IsValid(stage->world, stage->hero)) {
        Vector3 hero = fromPos(m3Body_GetPosition(stage->world, stage->hero));
        target = Vector3Add(target, (Vector3){hero.x, 0, hero.z});
    }
    float level = cosf(stage->pitch);
    Vector3 back = {level * sinf(stage->yaw), sinf(stage->pitch), level * cosf(stage->yaw)};
    return (Camera){Vector3Add(target, Vector3Scale(back, stage->distance)), target, {0, 1, 0}, 34, CAMERA_PERSPECTIVE};
}

static void step(Viewer *viewer) { scenes[viewer->scene].step(&viewer->stage); }

static void heedInput(Viewer *viewer) {
    Stage *stage = &viewer->stage;
    if (IsMouseButtonDown(MOUSE_BUTTON_LEFT)) {
        stage->yaw -= 0.006f * GetMouseDelta().x;
        stage->pitch = Clamp(stage->pitch + 0.006f * GetMouseDelta().y, -1.5f, 1.5f);
    }
    stage->distance = Clamp(stage->distance * powf(0.9f, GetMouseWheelMove()), 1, 300);
    stage->ahead = (float)(IsKeyDown(KEY_UP) - IsKeyDown(KEY_DOWN));
    stage->helm = (float)(IsKeyDown(KEY_RIGHT) - IsKeyDown(KEY_LEFT));
    for (int key = GetKeyPressed(); key != 0; key = GetKeyPressed()) {
        if (key == KEY_SPACE) viewer->isPaused = !viewer->isPaused;
        if (key == KEY_F) viewer->showsForces = !viewer->showsForces;
        if (key == KEY_C) dropCrate(stage->world, Vector3Add(cameraOf(stage).target, (Vector3){0, 4, 0}));
        if (key == KEY_R) openScene(viewer, viewer->scene);
        if (key == KEY_TAB) openScene(viewer, (viewer->scene + 1) % sceneCount);
    }
}

static void updateTitle(const Viewer *viewer) {
    static char shown[128];
    const char *title = TextFormat("%s, %d bodies%s", scenes[viewer->scene].name,
                                   m3World_GetBodies(viewer->stage.world, NULL, 0), viewer->isPaused ? ", paused" : "");
    if (strcmp(title, shown) == 0) return;
    snprintf(shown, sizeof shown, "%s", title);
    SetWindowTitle(shown);
}

static void drawLog(const Stage *stage) {
    m3Vec3 velocity = m3Body_GetLinearVelocity(stage->world, stage->hero);
    const char *text = TextFormat("%.1f m/s   left, right: steer   up, down: go, stop", hypotf(velocity.x, velocity.z));
    DrawText(text, 12, 36, 20, WHITE);
}

static void play(Viewer *viewer) {
    SetTargetFPS(60);
    while (!WindowShouldClose()) {
        heedInput(viewer);
        if (!viewer->isPaused) viewer->owed += fminf(GetFrameTime(), 0.1f);
        for (; viewer->owed > STEP / 2; viewer->owed -= STEP) step(viewer);

        updateTitle(viewer);
        BeginDrawing();
        render(&viewer->renderer, &viewer->stage, cameraOf(&viewer->stage), viewer->showsForces, NULL);
        DrawText(TextFormat("%.1f s", m3World_GetTime(viewer->stage.world)), 12, 10, 20, WHITE);
        if (viewer->stage.isSteered) drawLog(&viewer->stage);
        DrawText(
            "drag: orbit   wheel: zoom   space: pause   C: drop a crate   F: forces   R: restart   tab: next scene", 12,
            GetScreenHeight() - 28, 20, WHITE);
        EndDrawing();
    }
}

/* It is drawn at twice the size and then halved, which smooths the edges. */
static bool saveScreenshot(Viewer *viewer, const char *path) {
    RenderTexture target = LoadRenderTexture(2 * WIDTH, 2 * HEIGHT);
    render(&viewer->renderer, &viewer->stage, cameraOf(&viewer->stage), viewer->showsForces, &target);
    Image image = LoadImageFromTexture(target.texture);
    ImageFormat(&image, PIXELFORMAT_UNCOMPRESSED_R8G8B8);
    ImageFlipVertical(&image);
    ImageResize(&image, WIDTH, HEIGHT);
    bool isSaved = ExportImage(image, path);
    UnloadImage(image);
    UnloadRenderTexture(target);
    return isSaved;
}

static int findScene(const char *name) {
    for (int i = 0; i < sceneCount; i++) {
        if (strcmp(scenes[i].name, name) == 0) return i;
    }
    return -1;
}

static int usage(void) {
    fputs("usage: m3_viewer [SCENE] [--seconds S] [--forces] [--screenshot FILE.png]\nscenes:", stderr);
    for (int i = 0; i < sceneCount; i++) fprintf(stderr, " %s", scenes[i].name);
    fputs("\n", stderr);
    return 2;
}

int main(int count, char **arguments) {
    Viewer viewer = {0};
    const char *screenshot = NULL;
    double seconds = 0;
    for (int i = 1; i < count; i++) {
        if (strcmp(arguments[i], "--screenshot") == 0 && i + 1 < count) {
            screenshot = arguments[++i];
        } else if (strcmp(arguments[i], "--seconds") == 0 && i + 1 < count) {
            seconds = atof(arguments[++i]);
        } else if (strcmp(arguments[i], "--forces") == 0) {
            viewer.showsForces = true;
        } else if ((viewer.scene = findScene(arguments[i])) < 0) {
            return usage();
        }
    }

    SetTraceLogLevel(LOG_WARNING);
    SetConfigFlags(screenshot ? FLAG_WINDOW_HIDDEN : FLAG_MSAA_4X_HINT | FLAG_WINDOW_RESIZABLE);
    InitWindow(WIDTH, HEIGHT, "m3_water");
    if (!IsWindowReady() || !loadRenderer(&viewer.renderer)) return EXIT_FAILURE;
    openScene(&viewer, viewer.scene);
    for (long steps = lround(seconds / STEP); steps > 0; steps--) step(&viewer);

    bool failed = screenshot && !saveScreenshot(&viewer, screenshot);
    if (!screenshot) play(&viewer);
    m3DestroyWorld(viewer.stage.world);
    unloadRenderer(&viewer.renderer);
    CloseWindow();
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

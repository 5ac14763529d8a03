uniform int mirrored;
uniform int style;
uniform vec3 paint;
uniform mat4 toLocal;
uniform vec3 halfSize;

// As viewer.h has them.
const int CRATE = 2, BOAT = 3, STRIPED = 4, STONE = 5, GROUND = 6;
const vec3 CREAM = vec3(0.9, 0.87, 0.79);

// Darker at the seams, and each of its own shade.
float planks(float across) {
    return (0.82 + 0.3 * hash(vec2(floor(across), 3.0))) * mix(0.5, 1.0, smoothstep(0.0, 0.14, fract(across)));
}

float crate(vec3 local, vec3 normal) {
    vec3 inset = (halfSize - abs(local)) / min(halfSize.x, min(halfSize.y, halfSize.z)) + 9.0 * abs(normal);
    float edge = min(inset.x, min(inset.y, inset.z));
    float boards = planks(2.5 * (abs(normal.y) > 0.5 ? local.z / halfSize.z : local.y / halfSize.y) + 2.5);
    return edge < 0.24 ? 0.6 : boards * mix(0.45, 1.0, smoothstep(0.24, 0.34, edge));
}

// Its deck is at y = 0.
vec3 boat(vec3 local, vec3 normal, vec3 hull) {
    bool isLevel = abs(normal.y) > 0.95;
    if (isLevel && abs(local.y) < 0.01) return vec3(0.56, 0.33, 0.14) * planks(7.0 * local.z);
    if (local.y < 0.0) return local.y > -0.08 || abs(local.y + 0.6) < 0.035 ? CREAM : hull;
    bool isWall = max(abs(normal.x), abs(normal.z)) > 0.9999 && abs(local.z) > 0.06;
    float pane = abs(fract(2.0 * (abs(normal.z) > 0.5 ? local.x : local.z) + 0.3) - 0.5);
    if (isWall && pane < 0.32 && (abs(local.y - 0.22) < 0.06 || abs(local.y - 0.95) < 0.16)) return DEEP;
    return abs(local.y - 1.45) < 0.1 || abs(local.y - 4.6) < 0.22 ? hull : CREAM;
}

vec3 ground() {
    vec3 sand = vec3(0.72, 0.58, 0.36) * mix(0.6, 1.0, smoothstep(0.0, 0.25, position.y));
    float grass = smoothstep(1.2, 1.6, position.y + billow(0.3 * position.xz) - 0.5);
    return mix(sand, vec3(0.1, 0.2, 0.05), grass) * (0.85 + 0.3 * billow(position.xz));
}

void main() {
    float depth = extra.x;
    if (mirrored == 1 && depth > 0.0) discard;
    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
    normal = faceforward(normal, position - eye, normal);

    vec3 local = (toLocal * vec4(position, 1.0)).xyz, localNormal = mat3(toLocal) * normal;
    vec3 albedo = pow(paint, vec3(2.2));
    if (style == CRATE) albedo *= crate(local, localNormal);
    if (style == BOAT) albedo = boat(local, localNormal, albedo);
    if (style == STONE) albedo *= 0.7 + 0.35 * hash(floor(vec2(0.5 * local.x + 7.0 * floor(1.2 * local.y + 0.1), 0.5 * local.z) + 0.13));
    if (style == GROUND) albedo = ground();
    if (style == STRIPED && fract(1.3 * local.y + 0.1) > 0.55 && local.y > 0.31) albedo = CREAM;

    vec3 ambient = mix(vec3(0.2, 0.29, 0.36), vec3(0.42, 0.5, 0.62), 0.5 + 0.5 * normal.y);
    vec3 lit = albedo * (ambient + vec3(1.0, 0.87, 0.68) * 0.85 * max(dot(normal, SUN), 0.0));
    lit = mix(lit, HAZE, 1.0 - exp(-distance(position, eye) / 900.0));
    // Water takes the red first.
    if (depth > 0.0) lit = mix(DEEP, lit, vec3(0.45, 0.7, 0.7) * exp(-depth * vec3(1.4, 0.45, 0.4)));
    colour = vec4(shown(lit), 1.0);
}

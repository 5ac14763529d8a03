// Goes before each fragment shader. Colours are linear until `shown`.
in vec3 position;
in vec2 extra;
uniform vec3 eye;
out vec4 colour;

const vec3 SUN = normalize(vec3(0.72, 0.55, 0.42));
const vec3 DEEP = vec3(0.002, 0.045, 0.095);
const vec3 HAZE = vec3(0.62, 0.76, 0.86);

float hash(vec2 cell) {
    uvec2 n = uvec2(ivec2(cell)) * uvec2(1597334673u, 3812015801u);
    return float(((n.x ^ n.y) * 1597334673u) >> 8) / 16777216.0;
}

float noise(vec2 p) {
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), t.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), t.x), t.y);
}

float billow(vec2 p) {
    float sum = 0.0;
    for (float weight = 0.5; weight > 0.02; weight *= 0.5) {
        sum += weight * noise(p);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p + 7.0;
    }
    return sum;
}

vec3 sky(vec3 way) {
    vec3 blue = mix(vec3(0.06, 0.23, 0.62), HAZE, exp(-6.5 * max(way.y, 0.0)));
    return blue + vec3(1.0, 0.85, 0.6) * 0.5 * pow(max(dot(way, SUN), 0.0), 24.0);
}

vec3 shown(vec3 linear) {
    return pow(linear, vec3(1.0 / 2.2));
}

uniform sampler2D reflection;
uniform int isSampled;
uniform vec3 origin;
uniform vec2 screen;
uniform float time;

in float surf;
in float bedDepth;

// The slope of ripples that are too small to move a body.
vec2 ripples(vec2 p) {
    vec2 slope = vec2(0.0);
    p += 0.6 * vec2(noise(0.7 * p), noise(0.7 * p + 9.0));
    float k = 2.6;
    for (int i = 0; i < 9; i++, k *= 1.31) {
        vec2 way = vec2(cos(0.9 + 1.3 * sin(2.4 * float(i))), sin(0.9 + 1.3 * sin(2.4 * float(i))));
        float angle = k * dot(way, p) - sqrt(9.81 * k) * time + 5.0 * float(i);
        slope += way * cos(angle) * exp(sin(angle) - 1.0) * smoothstep(2.5, 0.5, fwidth(angle));
    }
    return 0.075 * slope;
}

void main() {
    vec3 way = normalize(position - eye);
    float range = distance(position, eye);
    vec4 wake = isSampled == 0 ? m3WakeAt(position - origin) : vec4(0.0);
    vec2 slope = extra - wake.yz;
    vec2 lean = slope / (1.0 + range / 250.0) - ripples(position.xz) / (1.0 + range / 60.0);
    vec3 normal = normalize(vec3(lean.x, 1.0, lean.y));
    vec3 bounce = reflect(way, normal);
    bounce.y = abs(bounce.y) + 0.05;

    vec4 mirror = texture(reflection, gl_FragCoord.xy / screen + lean * vec2(0.7, 1.6) / range);
    vec3 reflected = mix(sky(normalize(bounce)), pow(mirror.rgb, vec3(2.2)), 0.9 * mirror.a);
    float fresnel = 0.03 + 0.75 * pow(1.0 - min(abs(dot(way, normal)) + 0.04, 1.0), 5.0) + 0.1 * mirror.a;
    // Light comes through a crest that leans toward the eye.
    float glow = smoothstep(-0.5, 0.9, position.y) * smoothstep(-0.15, 0.35, dot(slope, -normalize(way.xz)));
    vec3 body = mix(DEEP * 1.5, vec3(0.02, 0.3, 0.3), exp(-0.5 * max(bedDepth, 0.0)));
    // A face that leans toward the eye is dark, and a crest is light.
    body *= clamp(1.0 + 4.5 * dot(slope, normalize(way.xz) + 0.6 * SUN.xz) + 2.5 * wake.x, 0.35, 2.2);
    vec3 water = mix(body + glow * vec3(0.0, 0.26, 0.24), reflected, fresnel);
    water += vec3(1.0, 0.9, 0.7) * 3.0 * pow(max(dot(normalize(bounce), SUN), 0.0), 400.0);

    float stirred = max(surf, wake.w);
    float lace = abs(2.0 * billow(1.4 * position.xz) - 1.0) + 0.25 * noise(9.0 * position.xz);
    float froth = smoothstep(0.0, 0.3, 0.7 * stirred - lace) * 0.85;
    water = mix(water + stirred * vec3(0.01, 0.07, 0.08), vec3(0.85, 0.92, 0.95), froth);

    water = mix(water, HAZE, 1.0 - exp(-range / 1100.0));
    float cover = max(mix(0.55, 1.0, smoothstep(0.03, 0.3, fresnel)), smoothstep(30.0, 90.0, range));
    cover = max(cover * smoothstep(0.0, 1.2, bedDepth + 0.2), froth) * step(0.0, bedDepth);
    colour = vec4(shown(water), cover);
}

// What is seen through water, for the surface and for the view under it.

// Of deep water.
uniform vec3 deep_color : source_color = vec3(0.02, 0.2, 0.32);
// Of shallows, and of crests that the light comes through.
uniform vec3 crest_color : source_color = vec3(0.06, 0.42, 0.48);
// How much of what lies 4 m down is hidden.
uniform float opacity : hint_range(0.0, 1.0) = 0.85;
// How fast red, green and blue fade, beside that.
uniform vec3 absorption = vec3(2.4, 0.85, 0.75);

uniform sampler2D m3_screen : hint_screen_texture, repeat_disable, filter_linear;
uniform sampler2D m3_depth : hint_depth_texture, repeat_disable, filter_nearest;

// The Compatibility renderer hands a shader its colours, and takes them back, in sRGB.
vec3 m3_decode(vec3 color) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return pow(color, vec3(2.2));
#else
	return color;
#endif
}

vec3 m3_encode(vec3 color) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	return pow(color, vec3(1.0 / 2.2));
#else
	return color;
#endif
}

// A place on the screen and a value of the depth buffer, in view space.
vec3 m3_unproject(vec2 uv, float depth, mat4 inverse_projection) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	vec4 point = inverse_projection * vec4(vec3(uv, depth) * 2.0 - 1.0, 1.0);
#else
	vec4 point = inverse_projection * vec4(uv * 2.0 - 1.0, depth, 1.0);
#endif
	return point.xyz / point.w;
}

// The opaque thing that is drawn there.
vec3 m3_behind(vec2 uv, mat4 inverse_projection) {
	return m3_unproject(uv, textureLod(m3_depth, uv, 0.0).r, inverse_projection);
}

// The share of each colour that is left after this many metres of water (the Beer-Lambert law).
vec3 m3_transmittance(float path) {
	return exp(absorption * log(max(1.0 - opacity, 1e-12)) * path / 8.0);
}

// The colour of the water itself along a ray under it, which is brighter toward the sky.
vec3 m3_murk(float upward) {
	return mix(m3_decode(deep_color), m3_decode(crest_color), smoothstep(-0.6, 0.9, upward));
}

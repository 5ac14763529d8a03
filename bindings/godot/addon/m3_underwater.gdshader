// The view from under an M3Water: a quad over the screen, drawn before the surface.
shader_type spatial;
render_mode skip_vertex_transform, depth_test_disabled, depth_draw_never, cull_disabled, shadows_disabled, fog_disabled, specular_disabled;

#include "m3_depth.gdshaderinc"

// Its normal, and how far the camera is under it.
uniform vec4 surface;

void vertex() {
	POSITION = vec4(VERTEX.xy * 2.0, 0.5, 1.0);
	VERTEX = vec3(0.0, 0.0, -1.0);
}

void fragment() {
	vec3 up = mat3(VIEW_MATRIX) * surface.xyz;
	vec3 near = m3_unproject(SCREEN_UV, 1.0, INV_PROJECTION_MATRIX);
	if (dot(near, up) > surface.w) {
		discard;
	}
	vec3 behind = m3_behind(SCREEN_UV, INV_PROJECTION_MATRIX);
	vec3 left = m3_transmittance(0.5 * (length(behind) + max(surface.w - dot(behind, up), 0.0)));
	NORMAL = up;
	SPECULAR = 0.0;
	ALBEDO = m3_encode(m3_murk(dot(normalize(near), up)) * (1.0 - left));
	EMISSION = m3_encode(m3_decode(texture(m3_screen, SCREEN_UV).rgb) * left);
}

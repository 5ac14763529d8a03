// The default look of an M3Water. To tune it, give the water a ShaderMaterial with this shader. For another look, copy
// this and change fragment().
shader_type spatial;
render_mode cull_disabled, depth_draw_always;

#include "res://addons/m3_water/m3_surface.gdshaderinc"
#include "res://addons/m3_water/m3_depth.gdshaderinc"

// How much there is on crests and wakes, and along shores and hulls.
uniform float foam : hint_range(0.0, 1.0) = 0.5;
uniform vec3 foam_color : source_color = vec3(0.92, 0.95, 0.96);
// How deep the water may be for foam to line what stands in it, m.
uniform float shore_foam_depth : hint_range(0.0, 3.0) = 0.35;
// The slope of the ripples that are too small to move a body.
uniform float ripple_strength : hint_range(0.0, 1.0) = 0.3;
// How far the surface bends the view through it.
uniform float refraction : hint_range(0.0, 1.0) = 0.4;
uniform float roughness : hint_range(0.0, 1.0) = 0.08;

const float INDEX_OF_REFRACTION = 1.333;

varying vec3 rest;
varying flat mat3 turn;
// The particle at a vertex, without its wake: its slope, squeeze and foam. And how well the mesh holds its waves.
varying vec3 vertex_slope;
varying vec3 vertex_state;

void vertex() {
	m3WavePoint particle;
	float detail;
	rest = m3_place_particle(VERTEX, MODEL_MATRIX, particle, detail);
	turn = mat3(MODEL_MATRIX);
	vec4 wake = m3WakeAt(turn * VERTEX);
	vertex_slope = particle.normal / dot(particle.normal, turn[1]) + turn * vec3(wake.y, 0.0, wake.z);
	vertex_state = vec3(particle.squeeze, particle.foam > wake.w ? particle.foam : 0.0, detail);
}

void fragment() {
	vec2 place = (rest * turn).xz;
	vec3 position = (INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xyz;
	if (m3_is_dry(position, place)) {
		discard;
	}
	vec3 from_origin = position - NODE_POSITION_WORLD;
	m3WavePoint point;
	// A seabed takes many reads of a texture for each wave, so near the camera those of the vertices serve.
	if (m3_water[3].x > 0.5 && vertex_state.z > 0.99) {
		point.normal = normalize(vertex_slope);
		point.squeeze = vertex_state.x;
		point.foam = vertex_state.y;
	} else {
		point = m3WaveParticleIn(m3ShallowsAt(from_origin), rest, turn[1], 0.0);
	}
	point = m3WithWake(point, from_origin, turn[1]);
	vec2 flow = m3_flow_at(place) + UV2;
	// Waves that are smaller than a pixel would sparkle, so they become roughness.
	float blur = 1.0 - exp(-0.35 * length(fwidth(rest)));
	vec2 ripple = m3_flowing(m3_ripples, place, 3.0, flow + vec2(0.2, 0.1)).xy + m3_flowing(m3_ripples, place, 10.0, flow - vec2(0.1, 0.3)).xy - 1.0;
	vec3 tilted = mix(point.normal, turn[1], blur) + turn * vec3(ripple.x, 0.0, ripple.y) * ripple_strength;
	vec3 normal = mat3(VIEW_MATRIX) * normalize(tilted);
	vec3 up = mat3(VIEW_MATRIX) * turn[1];
	if (FRONT_FACING) {
		// A ray that is mirrored downward would meet more water and not the dark ground of the sky, so lift it.
		vec3 mirrored = reflect(-VIEW, normal);
		normal = normalize(VIEW + normalize(mirrored + up * max(0.03 - dot(mirrored, up), 0.0)));
	}

	vec3 straight = m3_behind(SCREEN_UV, INV_PROJECTION_MATRIX);
	vec2 uv = SCREEN_UV + (normal - up).xy * refraction * min(distance(straight, VERTEX), 2.0) / max(-VERTEX.z, 2.0);
	vec3 behind = m3_behind(uv, INV_PROJECTION_MATRIX);
	// What stands in front of the water must not be seen through it.
	if (behind.z > VERTEX.z) {
		uv = SCREEN_UV;
		behind = straight;
	}
	vec3 seen = m3_decode(textureLod(m3_screen, uv, 0.0).rgb);

	float crest = point.foam * (1.0 - 0.7 * blur);
	float shore = FRONT_FACING ? 1.0 - smoothstep(0.0, shore_foam_depth + 1e-4, mix(dot(VERTEX - straight, up), distance(VERTEX, straight), 0.25)) : 0.0;
	float cover = min(max(crest, 0.8 * shore) * 2.0 * foam, 1.0);
	float froth = 0.6 * m3_flowing(m3_froth, place, 3.0, flow).r + 0.4 * m3_flowing(m3_froth, place, 12.0, flow).r;
	// Thin foam is a lace along the edges of the cells, and thick foam fills them.
	float white = smoothstep(0.0, 0.4, 1.6 * froth + 0.85 * cover - 1.05) * smoothstep(0.0, 0.2, cover);

	if (FRONT_FACING) {
		// The light goes down to what is seen, and comes back along the ray.
		float path = distance(behind, VERTEX) + max(dot(VERTEX - behind, up), 0.0);
		vec3 left = m3_transmittance(path);
		float thin = max(smoothstep(-0.25, 0.6, point.squeeze * (1.0 - blur)), sqrt(left.g));
		vec3 body = mix(m3_decode(deep_color), m3_decode(crest_color), thin) * (1.0 - left.g);
		float reflected = pow(1.0 - clamp(dot(normal, VIEW), 0.0, 1.0), 5.0);
		NORMAL = normal;
		ALBEDO = m3_encode(mix(body, m3_decode(foam_color), white));
		EMISSION = m3_encode(seen * left * (1.0 - white) * (1.0 - reflected));
		ROUGHNESS = roughness + 0.2 * blur + 0.6 * white;
		SPECULAR = 0.35;
	} else {
		// The sky shows only within the critical angle (Snell's window). Beyond it the surface mirrors the deep.
		float sine = length(cross(normal, VIEW)) * INDEX_OF_REFRACTION;
		float window = (1.0 - smoothstep(0.9, 1.1, sine)) * (1.0 - 0.6 * white);
		vec3 left = m3_transmittance(0.5 * length(VERTEX));
		vec3 mirrored = mix(m3_murk(dot(reflect(-VIEW, normal), up) + 0.9 * sqrt(length(cross(normal, up)))), m3_decode(foam_color), 0.3 * white);
		NORMAL = up;
		ALBEDO = m3_encode(mix(m3_murk(dot(-VIEW, up)), mirrored * (1.0 - window), left));
		EMISSION = m3_encode(seen * window * left);
		ROUGHNESS = 1.0;
		SPECULAR = 0.0;
	}
}

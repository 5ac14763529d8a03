// Puts the mesh of an M3Water on the waves that its bodies ride. The node sets these uniforms every frame.

uniform vec4 m3_waves[512];
uniform int m3_wave_count;
uniform vec4 m3_water[8];
uniform sampler2D m3_seabed : repeat_disable, filter_nearest;
uniform sampler2D m3_wakes : repeat_disable, filter_nearest;
uniform vec2 m3_size; // 0 on an endless axis
uniform float m3_cell;
uniform float m3_time;
uniform vec2 m3_tile_origin;
uniform vec2 m3_flow;
uniform sampler2D m3_flow_map : repeat_enable, filter_linear;
uniform vec4 m3_flow_area; // its corner and its size
uniform float m3_flow_speed;
uniform bool m3_flow_tiles;
uniform vec4 m3_dry_regions[24]; // three rows for each
uniform int m3_dry_rows;
uniform sampler2D m3_mask : hint_default_white, repeat_disable, filter_linear; // of a lake
uniform sampler2D m3_ripples : repeat_enable, filter_linear_mipmap_anisotropic;
uniform sampler2D m3_froth : repeat_enable, filter_linear_mipmap_anisotropic;

#define M3_WAVE_COUNT m3_wave_count
#define M3_WAVE_DATA(i) m3_waves[i]
#define M3_WATER_DATA(i) m3_water[i]
#define M3_SEABED_DATA(i) texelFetch(m3_seabed, ivec2((i) % 2048, (i) / 2048), 0)
#define M3_WAKE_MAP(u, v) textureLod(m3_wakes, vec2(u, v), 0.0)
#include "m3_waves.gdshaderinc"

// An endless axis has 128 cells each way: 96 even ones, and then ever longer ones to the horizon.
const float M3_CELLS = 128.0;
const float M3_EVEN_CELLS = 96.0;
const float M3_GROWTH = 1.25;

float m3_spread(float grid, float side) {
	if (side > 0.0) {
		return grid * side / 2.0;
	}
	float cells = round(abs(grid) * M3_CELLS);
	float outer = max(cells - M3_EVEN_CELLS, 0.0);
	return sign(grid) * m3_cell * (cells - outer + (pow(M3_GROWTH, outer) - 1.0) / (M3_GROWTH - 1.0));
}

// Moves a vertex of the grid onto the surface, and returns where its particle rests. Long cells cannot hold waves, so
// far away the shading alone shows them; `detail` is 1 where the mesh does.
vec3 m3_place_particle(inout vec3 vertex, mat4 model, out m3WavePoint particle, out float detail) {
	vec3 still = vec3(m3_spread(vertex.x, m3_size.x), vertex.y, m3_spread(vertex.z, m3_size.y));
	mat3 turn = mat3(model);
	vec3 rest = turn * still;
	vec2 reach = abs(still.xz) * step(m3_size, vec2(0.0)) / (M3_EVEN_CELLS * m3_cell);
	particle = m3WaveParticle(rest, turn[1], 0.0);
	detail = 1.0 - smoothstep(1.0, 2.0, max(reach.x, reach.y));
	vertex = still + particle.offset * turn * detail;
	return rest;
}

// The same, for a shader that calls m3WaveParticle itself.
vec3 m3_place(inout vec3 vertex, mat4 model) {
	m3WavePoint particle;
	float detail;
	return m3_place_particle(vertex, model, particle, detail);
}

// Below, a place is where a particle rests, along the water's own X and Z from the middle of its mesh.

// Whether a point of the world is in a dry region, or its place is outside a lake's shore.
bool m3_is_dry(vec3 point, vec2 place) {
	vec4 whole = vec4(point, 1.0);
	for (int i = 0; i < m3_dry_rows; i += 3) {
		vec3 local = abs(vec3(dot(m3_dry_regions[i], whole), dot(m3_dry_regions[i + 1], whole), dot(m3_dry_regions[i + 2], whole)));
		if (max(local.x, max(local.y, local.z)) < 0.5) {
			return true;
		}
	}
	return textureLod(m3_mask, place / max(m3_size, 1e-3) + 0.5, 0.0).r < 0.5;
}

// The water's flow with its flow map, m/s. A river's own is in UV2.
vec2 m3_flow_at(vec2 place) {
	if (m3_flow_speed == 0.0) {
		return m3_flow;
	}
	vec2 uv = (place - m3_flow_area.xy) / m3_flow_area.zw;
	bool is_on = m3_flow_tiles || uv == clamp(uv, 0.0, 1.0);
	return m3_flow + (is_on ? (textureLod(m3_flow_map, uv, 0.0).rg * 2.0 - 1.0) * m3_flow_speed : vec2(0.0));
}

// A texture that drifts with a flow. Two copies take turns, so that neither is stretched for long. `side` is that of one
// tile, and must divide 240 m.
vec4 m3_flowing(sampler2D image, vec2 place, float side, vec2 flow) {
	vec2 phase = fract(m3_time / 3.0 + vec2(0.0, 0.5)) - 0.5;
	vec2 start = place + m3_tile_origin;
	vec4 first = texture(image, (start - flow * 3.0 * phase.x) / side);
	vec4 second = texture(image, (start - flow * 3.0 * phase.y) / side + 0.37);
	return mix(first, second, abs(2.0 * phase.x));
}

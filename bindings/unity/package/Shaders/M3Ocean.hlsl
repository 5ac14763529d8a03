// The waves, the seabed and the wakes that an Ocean component hands to its material.
#ifndef M3_OCEAN_INCLUDED
#define M3_OCEAN_INCLUDED

float4 _M3Waves[256];
float _M3WaveCount;
float4 _M3WaveOrigin;
float4 _M3WaveUp;
float4 _M3Water[8];
// Both are 256 texels wide.
Texture2D<float4> _M3Seabed;
Texture2D<float4> _M3Wakes;

#define M3_WAVE_COUNT int(_M3WaveCount)
#define M3_WAVE_DATA(i) _M3Waves[i]
#define M3_WATER_DATA(i) _M3Water[i]
#define M3_SEABED_DATA(i) _M3Seabed.Load(int3((i) & 255, (i) >> 8, 0))
#define M3_WAKE_MAP(u, v) _M3Wakes.Load(int3(int((u) * 256.0f), int((v) * 256.0f), 0))
#include "m3_waves.hlsl"

m3WavePoint M3OceanParticle(float3 rest) {
    // Outside play mode nothing has been handed over.
    float3 up = any(_M3WaveUp.xyz) ? _M3WaveUp.xyz : float3(0.0f, 1.0f, 0.0f);
    return m3WaveParticle(rest - _M3WaveOrigin.xyz, up, 0.0f);
}

// Where a point of the still surface is now, in world space. In Shader Graph it is the custom function M3Ocean.
void M3Ocean_float(float3 rest, out float3 position, out float3 normal, out float squeeze) {
    m3WavePoint particle = M3OceanParticle(rest);
    position = rest + particle.offset;
    normal = particle.normal;
    squeeze = particle.squeeze;
}

// The same, with the foam of crests, surf and wakes, from 0 to 1, and the depth over the seabed.
void M3Shore_float(float3 rest, out float3 position, out float3 normal, out float foam, out float depth) {
    m3WavePoint particle = M3OceanParticle(rest);
    position = rest + particle.offset;
    normal = particle.normal;
    foam = particle.foam;
    depth = particle.depth;
}

#endif

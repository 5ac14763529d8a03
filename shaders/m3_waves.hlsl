// The surface of an m3_water water, so that what is drawn is what bodies ride. HLSL, shader model 3 and later; 4 for a seabed.
// Made from m3_waves.glsl by scripts/update-hlsl.
//
// Upload what m3Water_GetShaderWaves writes, two float4 a wave, and before this text define:
//     M3_WAVE_COUNT      how many waves there are
//     M3_WAVE_DATA(i)    the i-th float4
// For a seabed or for wakes, also define:
//     M3_WATER_DATA(i)   the i-th float4 of m3Water_GetShaderWater
//     M3_SEABED_DATA(i)  the i-th float4 of m3Water_GetShaderSeabed, unfiltered and in full floats
//     M3_WAKE_MAP(u, v)  the texture of m3Water_GetWakeMap at its finest level, filtered or not
// Places are on the still surface, measured from the origin given to those calls, and `seconds` from the waves' time.
// `up` is the water's up axis.

struct m3WavePoint {
    float3 offset; // from where the particle rests
    float3 normal;
    float3 velocity; // of the waves, without the wakes
    float squeeze; // 0 on still water and 1 at a cusp
    float foam; // from 0 to 1: whitecaps, breakers and wakes
    float depth; // of the still water over a seabed, and negative on land; 1e12 with none
};

// The nodes to either side of a place along one axis of a grid, with -1 for one that is off it.
struct m3Span {
    int first;
    int second;
    float share;
};

// What a seabed does at one place.
struct m3Shallows {
    float3 place;
    bool isOverTable;
    m3Span x;
    m3Span z;
    float depth;
    float height; // the factor on every amplitude
    float shift; // and on every sideways shift
    float breaking; // the share of the waves' height that the depth has taken
};

// One wave as it is at that place. Its angle is `dot(waveVector, rest) + phase`.
struct m3LocalWave {
    float3 waveVector;
    float phase;
    float amplitude;
    float reach; // its sideways shift, over its wavenumber
};

float3 m3Xyz(float4 data) {
    return float3(data.x, data.y, data.z);
}

#ifdef M3_WATER_DATA
// A place in the cells of a grid, along the water's x and z.
float3 m3InCells(float3 place, float4 grid) {
    return float3(grid.x + grid.z * dot(place, m3Xyz(M3_WATER_DATA(0))), 0.0f, grid.y + grid.w * dot(place, m3Xyz(M3_WATER_DATA(1))));
}
#endif

#ifdef M3_SEABED_DATA
m3Span m3SpanAt(float cells, float count, bool tiles) {
    float wrapped = tiles ? cells - count * floor(cells / count) : cells;
    float first = min(floor(wrapped), count - 1.0f);
    m3Span span;
    span.first = int(first);
    span.second = first + 1.0f < count ? span.first + 1 : (tiles ? 0 : -1);
    span.share = wrapped - first;
    return span;
}

bool m3IsSeam(m3Span span) {
    return span.first < 0 || span.second != span.first + 1;
}

// The table of the waves spans the seabed with as many nodes, or fewer.
m3Span m3TableSpan(m3Span fine, float fineCount, float count, bool tiles) {
    m3Span span = fine;
    if (tiles && count < 1.5f) {
        span.first = 0;
        span.second = 0;
        span.share = 0.0f;
    } else if (m3IsSeam(fine)) {
        span.first = fine.first < 0 ? -1 : int(count) - 1;
    } else {
        span = m3SpanAt((float(fine.first) + fine.share) * (count - 1.0f) / (fineCount - 1.0f), count - 1.0f, false);
        span.second = span.first + 1;
    }
    return span;
}

// The depth and the shelter.
float4 m3SeabedNode(int i, int j) {
    float4 counts = M3_WATER_DATA(3);
    if (i < 0 || j < 0) {
        return float4(counts.w, 1.0f, 0.0f, 0.0f);
    }
    return M3_SEABED_DATA(i + j * int(counts.x));
}

// The turns that a wave lags by, its vector along the water's x and z, and the gain in its height.
float4 m3TableNode(int i, int j, int wave, float4 outside) {
    if (i < 0 || j < 0) {
        return outside;
    }
    float4 counts = M3_WATER_DATA(3);
    float4 table = M3_WATER_DATA(4);
    return M3_SEABED_DATA(int(counts.x) * int(counts.y) + (i + j * int(table.x)) * int(table.z) + wave);
}

// The waves to either side of a seam are out of step, so there one fades into the other.
float4 m3Join(float4 a, float4 b, m3Span span) {
    float4 joined = lerp(a, b, span.share);
    if (m3IsSeam(span)) {
        float cosine = lerp(a.w * cos(6.2831853f * frac(a.x)), b.w * cos(6.2831853f * frac(b.x)), span.share);
        float sine = lerp(a.w * sin(6.2831853f * frac(a.x)), b.w * sin(6.2831853f * frac(b.x)), span.share);
        joined.x = atan2(sine, cosine) / 6.2831853f;
        joined.w = sqrt(sine * sine + cosine * cosine);
    }
    return joined;
}
#endif

// Before breaking and shelter.
m3LocalWave m3WaveIn(m3Shallows shallows, int i) {
    float4 heading = M3_WAVE_DATA(2 * i); // direction, phase
    float4 size = M3_WAVE_DATA(2 * i + 1); // amplitude, shift, wavenumber, frequency
    m3LocalWave wave;
    wave.waveVector = m3Xyz(heading) * size.z;
    wave.phase = heading.w;
    wave.amplitude = size.x;
    wave.reach = size.y / max(size.z, 1e-20f);
#ifdef M3_SEABED_DATA
    if (shallows.isOverTable && size.z > 0.0f) {
        float3 axisX = m3Xyz(M3_WATER_DATA(0));
        float3 axisZ = m3Xyz(M3_WATER_DATA(1));
        float4 outside = float4(0.0f, dot(wave.waveVector, axisX), dot(wave.waveVector, axisZ), 1.0f);
        float4 a = m3TableNode(shallows.x.first, shallows.z.first, i, outside);
        float4 b = m3TableNode(shallows.x.second, shallows.z.first, i, outside);
        float4 c = m3TableNode(shallows.x.first, shallows.z.second, i, outside);
        float4 d = m3TableNode(shallows.x.second, shallows.z.second, i, outside);
        float4 entry;
        if (m3IsSeam(shallows.x)) {
            entry = m3Join(m3Join(a, c, shallows.z), m3Join(b, d, shallows.z), shallows.x);
        } else {
            entry = m3Join(lerp(a, b, shallows.x.share), lerp(c, d, shallows.x.share), shallows.z);
        }
        float3 turned = axisX * entry.y + axisZ * entry.z;
        wave.phase += 6.2831853f * frac(entry.x) + dot(wave.waveVector - turned, shallows.place);
        wave.waveVector = turned;
        wave.amplitude *= entry.w;
        wave.reach *= entry.w;
    }
#endif
    return wave;
}

m3Shallows m3ShallowsAt(float3 place) {
    m3Shallows shallows;
    shallows.place = place;
    shallows.isOverTable = false;
    shallows.x.first = 0;
    shallows.x.second = 0;
    shallows.x.share = 0.0f;
    shallows.z = shallows.x;
    shallows.depth = 1e12f;
    shallows.height = 1.0f;
    shallows.shift = 1.0f;
    shallows.breaking = 0.0f;
#ifdef M3_SEABED_DATA
    float4 counts = M3_WATER_DATA(3);
    if (counts.x < 0.5f) {
        return shallows;
    }
    float3 cells = m3InCells(place, M3_WATER_DATA(2));
    bool tiles = counts.z > 0.5f;
    float shelter = 1.0f;
    shallows.depth = M3_WATER_DATA(0).w;
    if (tiles || (cells.x >= -1.0f && cells.z >= -1.0f && cells.x < counts.x && cells.z < counts.y)) {
        m3Span x = m3SpanAt(cells.x, counts.x, tiles);
        m3Span z = m3SpanAt(cells.z, counts.y, tiles);
        float4 nearRow = lerp(m3SeabedNode(x.first, z.first), m3SeabedNode(x.second, z.first), x.share);
        float4 farRow = lerp(m3SeabedNode(x.first, z.second), m3SeabedNode(x.second, z.second), x.share);
        float4 node = lerp(nearRow, farRow, z.share);
        float4 table = M3_WATER_DATA(4);
        shallows.depth = min(shallows.depth, node.x + M3_WATER_DATA(1).w);
        shelter = node.y;
        shallows.isOverTable = table.z > 0.5f;
        shallows.x = m3TableSpan(x, counts.x, table.x, tiles);
        shallows.z = m3TableSpan(z, counts.y, table.y, tiles);
    }
    float crest = 1e-20f;
    float squeeze = 1e-20f;
    for (int i = 0; i < M3_WAVE_COUNT; i++) {
        m3LocalWave wave = m3WaveIn(shallows, i);
        crest += wave.amplitude;
        squeeze += wave.reach * dot(wave.waveVector, wave.waveVector);
    }
    // A wave breaks at a height of 0.78 of the depth.
    shallows.height = min(shelter, 0.39f * max(shallows.depth, 0.0f) / crest);
    shallows.shift = min(shallows.height, 1.0f / squeeze);
    shallows.breaking = (1.0f - shallows.height / max(shelter, 1e-6f)) * smoothstep(0.0f, 0.1f, crest * shelter);
#endif
    return shallows;
}

#ifdef M3_WAKE_MAP
// A texel, with its height carried half way along its slopes. A mean of those follows a curved surface closely.
float4 m3WakeNode(float i, float j, float3 cells) {
    float4 counts = M3_WATER_DATA(6);
    float4 grid = M3_WATER_DATA(5);
    float4 texel = M3_WAKE_MAP((i + 0.5f) / counts.x, (j + 0.5f) / counts.y);
    texel.x += 0.5f * (texel.y * (cells.x - i) / grid.z + texel.z * (cells.z - j) / grid.w);
    return texel;
}
#endif

// For a pixel shader too: the height of the wakes at a place, their slopes along the water's x and z, and their foam.
float4 m3WakeAt(float3 place) {
#ifdef M3_WAKE_MAP
    float4 counts = M3_WATER_DATA(6);
    float3 cells = m3InCells(place, M3_WATER_DATA(5));
    float inside = min(min(cells.x, counts.x - 1.0f - cells.x), min(cells.z, counts.y - 1.0f - cells.z));
    if (inside > 0.0f) {
        float i = floor(cells.x);
        float j = floor(cells.z);
        float4 nearRow = lerp(m3WakeNode(i, j, cells), m3WakeNode(i + 1.0f, j, cells), cells.x - i);
        float4 farRow = lerp(m3WakeNode(i, j + 1.0f, cells), m3WakeNode(i + 1.0f, j + 1.0f, cells), cells.x - i);
        // They fade out over the outer twentieth of the map.
        return lerp(nearRow, farRow, cells.z - j) * smoothstep(0.0f, 0.05f * min(counts.x, counts.y), inside);
    }
#endif
    return float4(0.0f, 0.0f, 0.0f, 0.0f);
}

// Without the wakes.
m3WavePoint m3WaveParticleIn(m3Shallows shallows, float3 rest, float3 up, float seconds) {
    float3 x = normalize(cross(up, abs(up.z) < 0.7f ? float3(0.0f, 0.0f, 1.0f) : float3(1.0f, 0.0f, 0.0f)));
    float3 z = cross(x, up);
    float3 alongX = x;
    float3 alongZ = z;
    float energy = 1e-20f;
    m3WavePoint particle;
    particle.offset = float3(0.0f, 0.0f, 0.0f);
    particle.velocity = float3(0.0f, 0.0f, 0.0f);
    for (int i = 0; i < M3_WAVE_COUNT; i++) {
        m3LocalWave wave = m3WaveIn(shallows, i);
        float frequency = M3_WAVE_DATA(2 * i + 1).w;
        float angle = dot(wave.waveVector, rest) - frequency * seconds + wave.phase;
        float amplitude = wave.amplitude * shallows.height;
        float3 shift = wave.waveVector * (wave.reach * shallows.shift);
        float3 orbit = up * (amplitude * sin(angle)) + shift * cos(angle);
        particle.offset += up * (amplitude * cos(angle)) - shift * sin(angle);
        particle.velocity += orbit * frequency;
        alongX -= orbit * dot(wave.waveVector, x);
        alongZ -= orbit * dot(wave.waveVector, z);
        energy += amplitude * amplitude;
    }
    float3 area = cross(alongZ, alongX);
    particle.normal = normalize(area);
    particle.squeeze = 1.0f - dot(area, up);
    particle.depth = shallows.depth;
    // A breaker is whitest at its crest.
    float crest = dot(particle.offset, up) / sqrt(energy);
    float surf = smoothstep(0.0f, 0.5f, shallows.breaking) * (0.25f + 0.75f * smoothstep(-0.2f, 0.8f, crest));
    particle.foam = max(surf, smoothstep(0.35f, 0.75f, particle.squeeze));
    return particle;
}

m3WavePoint m3WithWake(m3WavePoint particle, float3 place, float3 up) {
    m3WavePoint stirred = particle;
#ifdef M3_WAKE_MAP
    float4 wake = m3WakeAt(place);
    float3 slope = m3Xyz(M3_WATER_DATA(0)) * wake.y + m3Xyz(M3_WATER_DATA(1)) * wake.z;
    stirred.offset += up * wake.x;
    stirred.normal = normalize(particle.normal - slope * dot(particle.normal, up));
    stirred.foam = max(particle.foam, wake.w);
#endif
    return stirred;
}

float3 m3Level(float3 offset, float3 up) {
    return offset - up * dot(offset, up);
}

// Searches from `guess` for the particle over the place of `shallows`, until it is within the root of `tolerance`.
m3WavePoint m3WaveOverIn(m3Shallows shallows, float3 guess, float3 up, float seconds, float tolerance) {
    float3 rest = guess;
    float3 lastMiss = float3(0.0f, 0.0f, 0.0f);
    float gain = 1.0f;
    m3WavePoint particle = m3WaveParticleIn(shallows, rest, up, seconds);
    for (int tries = 0; tries < 24; tries++) {
        float3 miss = shallows.place - rest - m3Level(particle.offset, up);
        if (dot(miss, miss) < tolerance) {
            break;
        }
        // The secant rule, along the last step.
        float fall = dot(lastMiss, lastMiss - miss);
        gain = fall > 0.0f ? clamp(gain * dot(lastMiss, lastMiss) / fall, 0.5f, 8.0f) : 1.0f;
        rest += miss * gain;
        lastMiss = miss;
        particle = m3WaveParticleIn(shallows, rest, up, seconds);
    }
    return particle;
}

// For a vertex shader: the particle that rests at `rest`.
m3WavePoint m3WaveParticle(float3 rest, float3 up, float seconds) {
    m3WavePoint particle = m3WaveParticleIn(m3ShallowsAt(rest), rest, up, seconds);
#ifdef M3_SEABED_DATA
    // It takes the height that the seabed gives the water where it has got to.
    if (M3_WATER_DATA(3).x > 0.5f) {
        float3 shift = m3Level(particle.offset, up);
        particle = m3WaveOverIn(m3ShallowsAt(rest + shift), rest, up, seconds, 1e-4f);
        particle.offset = shift + up * dot(particle.offset, up);
    }
#endif
    return m3WithWake(particle, rest + m3Level(particle.offset, up), up);
}

// The particle that is now over `place`, as m3World_SampleWater finds it. Its height is dot(offset, up).
m3WavePoint m3WaveOver(float3 place, float3 up, float seconds) {
    return m3WithWake(m3WaveOverIn(m3ShallowsAt(place), place, up, seconds, 1e-8f), place, up);
}

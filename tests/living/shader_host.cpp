// Runs a wave shader on the CPU. Reads the up axis, the time, four arrays and some places; prints the water over each.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

using std::abs;
using std::atan2;
using std::cos;
using std::floor;
using std::max;
using std::min;
using std::sin;
using std::sqrt;

struct vec3 {
    float x, y, z;
    vec3(float x = 0, float y = 0, float z = 0) : x(x), y(y), z(z) {}
    vec3 operator+(vec3 b) const { return {x + b.x, y + b.y, z + b.z}; }
    vec3 operator-(vec3 b) const { return {x - b.x, y - b.y, z - b.z}; }
    vec3 operator*(float s) const { return {x * s, y * s, z * s}; }
    void operator+=(vec3 b) { *this = *this + b; }
    void operator-=(vec3 b) { *this = *this - b; }
};
struct vec4 {
    float x, y, z, w;
    vec4(float x = 0, float y = 0, float z = 0, float w = 0) : x(x), y(y), z(z), w(w) {}
    vec4 operator+(vec4 b) const { return {x + b.x, y + b.y, z + b.z, w + b.w}; }
    vec4 operator*(float s) const { return {x * s, y * s, z * s, w * s}; }
};
using float3 = vec3;
using float4 = vec4;

static float dot(vec3 a, vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static vec3 cross(vec3 a, vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
static vec3 normalize(vec3 a) { return a * (1 / sqrt(dot(a, a))); }
static float clamp(float x, float least, float most) { return min(max(x, least), most); }
static float smoothstep(float from, float to, float x) {
    float t = clamp((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}
template <class T> static T mix(T a, T b, float share) { return a * (1 - share) + b * share; }
inline float fract(float x) { return x - floor(x); }
inline float atan(float y, float x) { return atan2(y, x); }
#define lerp mix
#define frac fract
static std::istream& operator>>(std::istream& in, vec3& a) { return in >> a.x >> a.y >> a.z; }
static std::ostream& operator<<(std::ostream& out, vec3 a) { return out << a.x << ' ' << a.y << ' ' << a.z << ' '; }

static std::vector<vec4> waves, water, seabed, wakes;
#define M3_WAVE_COUNT int(waves.size() / 2)
#define M3_WAVE_DATA(i) waves.at(i)
#ifdef LIVING
static vec4 nearest(float u, float v) { return wakes.at(int(u * water[6].x) + int(v * water[6].y) * int(water[6].x)); }
#define M3_WATER_DATA(i) water.at(i)
#define M3_SEABED_DATA(i) seabed.at(i)
#define M3_WAKE_MAP(u, v) nearest(u, v)
#endif
#include SHADER

int main() {
    vec3 up, place;
    float seconds;
    std::cin >> up >> seconds;
    for (std::vector<vec4>* array : {&waves, &water, &seabed, &wakes}) {
        size_t count;
        std::cin >> count;
        array->resize(count);
        for (vec4& data : *array) {
            std::cin >> data.x >> data.y >> data.z >> data.w;
        }
    }
    while (std::cin >> place) {
        m3WavePoint over = m3WaveOver(place, up, seconds);
        std::cout << dot(over.offset, up) << ' ' << over.normal << over.velocity << over.foam << ' '
                  << m3WaveParticle(place, up, seconds).offset << '\n';
    }
}

in vec3 vertexPosition;
in vec2 vertexTexCoord;
uniform mat4 mvp;
// If so, the vertices are already on the surface.
uniform int isSampled;
uniform vec3 origin;
uniform float zoom;
out vec3 position;
// Minus the slope of the waves. That of the wakes is found for each pixel.
out vec2 extra;
out float surf;
out float bedDepth;

void main() {
    position = vertexPosition;
    extra = vertexTexCoord;
    surf = 0.0;
    bedDepth = 100.0;
    if (isSampled == 0) {
        m3WavePoint particle = m3WaveParticle(vertexPosition * zoom, vec3(0.0, 1.0, 0.0), 0.0);
        vec3 place = vertexPosition * zoom + particle.offset;
        vec4 wake = m3WakeAt(place);
        position = origin + place;
        extra = particle.normal.xz / particle.normal.y + wake.yz;
        surf = particle.foam > wake.w ? particle.foam : 0.0;
        bedDepth = min(particle.depth, 100.0);
    }
    gl_Position = mvp * vec4(position, 1.0);
}

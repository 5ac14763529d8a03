in vec3 vertexPosition;
in vec2 vertexTexCoord;
uniform mat4 mvp;
// 1 turns a solid upside down about the surface.
uniform int mirrored;
out vec3 position;
// x is the depth under water.
out vec2 extra;

void main() {
    position = vertexPosition;
    extra = vertexTexCoord;
    gl_Position = mvp * vec4(position + vec3(0.0, 2.0 * float(mirrored) * extra.x, 0.0), 1.0);
}

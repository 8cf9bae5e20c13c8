layout(location = 0) in vec4 vertex;

uniform vec2 chunkCorner;
uniform float sampleSpacing;

out vec2 chunkSample;
out vec3 position;
flat out float isMapSide;

void main() {
    chunkSample = (vertex.xz - chunkCorner) / sampleSpacing;
    isMapSide = vertex.w;
    position = vertex.xyz - origin;
    gl_Position = clip * vec4(position, 1.0);
}

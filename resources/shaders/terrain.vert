layout(location = 0) in vec4 vertex;

uniform vec2 chunkCorner;
uniform float sampleSpacing;

out vec2 chunkSample;
flat out float isMapSide;

void main() {
    chunkSample = (vertex.xz - chunkCorner) / sampleSpacing;
    isMapSide = vertex.w;
    gl_Position = clip * vec4(vertex.xyz - origin, 1.0);
}

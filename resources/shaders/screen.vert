out vec2 screenUv;

// One triangle that covers the screen.
void main() {
    screenUv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * screenUv - 1.0, 0.0, 1.0);
}

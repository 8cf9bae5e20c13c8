layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec3 rockPosition;
layout(location = 4) in vec4 rockRotation;
layout(location = 5) in vec4 rockScaleAndTone;
layout(location = 6) in vec4 rockTint;
layout(location = 7) in vec3 vertexColour;

out vec3 position;
out vec3 smoothNormal;
out vec2 uv;
out vec3 paint;
flat out float tone;
flat out vec4 tint;

vec3 turned(vec3 v) {
    return v + 2.0 * cross(rockRotation.xyz, cross(rockRotation.xyz, v) + rockRotation.w * v);
}

void main() {
    vec3 scale = rockScaleAndTone.xyz;
    position = (rockPosition - origin) + turned(vertexPosition * scale);
    smoothNormal = turned(vertexNormal / scale);
    uv = vertexUv;
    paint = vertexColour;
    tone = rockScaleAndTone.w;
    tint = rockTint;
    gl_Position = clip * vec4(position, 1.0);
}

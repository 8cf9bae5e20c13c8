uniform sampler2D normals;

in vec2 chunkSample;
flat in float isMapSide;

layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 normal;

void main() {
    vec2 change = fwidth(chunkSample);
    if (isMapSide > 0.5) {
        vec3 facing = change.x < change.y ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
        colour = vec4(vec3(0.0), mapSideMaterial);
        normal = vec4(0.5 - 0.5 * facing * sign(dot(facing, rayAt(gl_FragCoord.xy))), 1.0);
    } else {
        colour = vec4(vec3(0.0), groundMaterial);
        normal = textureLod(normals, (chunkSample + 0.5) / vec2(textureSize(normals, 0)), 0.0);
    }
}

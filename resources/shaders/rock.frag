uniform bool byPrefab;
uniform bool isTextured;
uniform bool isPainted;
uniform bool isFlatShaded;
uniform vec3 prefabColour;
uniform sampler2D colours;

in vec3 position;
in vec3 smoothNormal;
in vec2 uv;
in vec3 paint;
flat in float tone;
flat in vec4 tint;

layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 normal;

const vec3 darkClay = vec3(0.475, 0.432, 0.385);
const vec3 paleClay = vec3(0.505, 0.462, 0.405);

void main() {
    // This always faces the eye, so an open mesh is lit on either side.
    vec3 face = cross(dFdx(position), dFdy(position));
    vec3 facing = isFlatShaded ? face : faceforward(smoothNormal, -face, smoothNormal);
    normal = vec4(0.5 + 0.5 * normalize(facing), 1.0);
    if (isTextured) {
        colour = vec4(texture(colours, uv).rgb * paint, plainMaterial);
    } else if (isPainted) {
        colour = vec4(paint, plainMaterial);
    } else if (byPrefab) {
        colour = vec4(prefabColour * mix(0.7, 0.82, tone), plainMaterial);
    } else {
        colour = vec4(mix(darkClay, paleClay, tone), clayMaterial);
    }
    if (tint.a > 0.0) {
        colour = vec4(mix(colour.rgb, 0.8 * tint.rgb, tint.a), plainMaterial);
    }
}

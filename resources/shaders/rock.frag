uniform bool byPrefab;
uniform bool isTextured;
uniform bool isPainted;
uniform bool isFlatShaded;
uniform vec3 prefabColour;
uniform vec3 materialColour;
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

#ifdef HAS_MAPS
uniform bool hasNormals;
uniform bool hasRoughness;
uniform sampler2D normals;
uniform sampler2D roughness;

// The map's axes come from how the UVs change across the picture, so a mesh needs no tangents.
vec3 bent(vec3 facing) {
    vec3 across = cross(dFdy(position), facing);
    vec3 up = cross(facing, dFdx(position));
    vec3 alongU = across * dFdx(uv).x + up * dFdy(uv).x;
    vec3 alongV = across * dFdx(uv).y + up * dFdy(uv).y;
    vec3 bend = 2.0 * texture(normals, uv).xyz - 1.0;
    float size = max(length(alongU), length(alongV));
    if (!hasNormals || size <= 0.0) {
        return facing;
    }
    return normalize((bend.x * alongU + bend.y * alongV) / size + max(bend.z, 0.1) * facing);
}

float gloss() {
    return hasRoughness ? 1.0 - texture(roughness, uv).g : 0.0;
}
#else
vec3 bent(vec3 facing) {
    return facing;
}

float gloss() {
    return 0.0;
}
#endif

void main() {
    // This always faces the eye, so an open mesh is lit on either side.
    vec3 face = cross(dFdx(position), dFdy(position));
    vec3 facing = isFlatShaded ? face : faceforward(smoothNormal, -face, smoothNormal);
    normal = vec4(0.5 + 0.5 * bent(normalize(facing)), 1.0);
    float material = plainMaterial - glossRange * gloss();
    if (isTextured) {
        colour = vec4(texture(colours, uv).rgb * paint * materialColour, material);
    } else if (isPainted) {
        colour = vec4(paint * materialColour, material);
    } else if (byPrefab) {
        colour = vec4(prefabColour * mix(0.7, 0.82, tone), plainMaterial);
    } else {
        colour = vec4(mix(darkClay, paleClay, tone), clayMaterial);
    }
    if (tint.a > 0.0) {
        colour = vec4(mix(colour.rgb, 0.8 * tint.rgb, tint.a), plainMaterial);
    }
}

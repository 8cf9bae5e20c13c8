uniform sampler2D normals;
uniform sampler2D coverSheet; // The colour of the rock over the ground, and its radius.
uniform vec2 coverSpan;
uniform vec4 coverArea;
uniform vec2 mapCorner;
uniform float skippedTexels; // The radius of the largest rock that is skipped, per metre away.

in vec2 chunkSample;
in vec3 position;
flat in float isMapSide;

layout(location = 0) out vec4 colour;
layout(location = 1) out vec4 normal;

// Black, unless the rock that stands here is too small to draw, or nearly so.
vec3 farCover() {
    vec2 place = origin.xz - mapCorner + position.xz;
    vec4 cover = sheetAt(coverSheet, coverSpan, place);
    float radius = exp2((255.0 * cover.a - 32.0) / 16.0);
    bool shows = isOnSheet(coverArea, place) && radius < 1.2 * skippedTexels * length(position);
    return shows ? cover.rgb : vec3(0.0);
}

#ifdef HAS_COLOUR_MAP
uniform sampler2D colourMap;
uniform vec2 worldCorner;
uniform vec2 worldSize;

// Never without red, as that stands for no colour.
vec3 ownColour() {
    vec2 share = (origin.xz - worldCorner + position.xz) / worldSize;
    vec2 rim = 0.5 / vec2(textureSize(colourMap, 0));
    vec2 uv = clamp(vec2(share.x, 1.0 - share.y), rim, 1.0 - rim);
    return max(texture(colourMap, uv).rgb, vec3(1.0 / 255.0));
}
#else
vec3 ownColour() {
    return vec3(0.0);
}
#endif

void main() {
    vec3 own = ownColour();
    vec2 change = fwidth(chunkSample);
    if (isMapSide > 0.5) {
        vec3 facing = change.x < change.y ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
        colour = vec4(vec3(0.0), mapSideMaterial);
        normal = vec4(0.5 - 0.5 * facing * sign(dot(facing, rayAt(gl_FragCoord.xy))), 1.0);
    } else {
        vec3 cover = farCover();
        colour = vec4(cover.r > 0.0 ? cover : own, groundMaterial);
        normal = textureLod(normals, (chunkSample + 0.5) / vec2(textureSize(normals, 0)), 0.0);
    }
}

#version 330 core
// Precedes every shader. Positions are relative to `origin`, which keeps them precise.

uniform vec3 origin;
uniform mat4 clip;
uniform vec2 pictureSize;
uniform vec2 depthRange;
uniform vec3 rayRight;
uniform vec3 rayUp;
uniform vec3 rayForward;

// The alpha of a surface's colour.
const float skyMaterial = 0.0;
const float groundMaterial = 0.25;
const float mapSideMaterial = 0.5;
const float clayMaterial = 0.75;
const float plainMaterial = 1.0;

// A plain surface's alpha is this much lower where it is wholly smooth.
const float glossRange = 0.125;

bool isMaterial(float alpha, float material) {
    return abs(alpha - material) < 0.1;
}

// Metres ahead, from a value of the depth buffer.
float metresDeep(float depth) {
    return depthRange.x * depthRange.y /
           (depthRange.x + (1.0 - depth) * (depthRange.y - depthRange.x));
}

// Whether a TileSheet may be read at this place on the map.
bool isOnSheet(vec4 area, vec2 place) {
    return all(greaterThanEqual(place, area.xy)) && all(lessThan(place, area.zw));
}

vec4 sheetAt(sampler2D sheet, vec2 span, vec2 place) {
    return textureLod(sheet, fract(place / span), 0.0);
}

// One metre deep.
vec3 rayAt(vec2 pixel) {
    vec2 screen = pixel * 2.0 / pictureSize - 1.0;
    return rayForward + screen.x * rayRight + screen.y * rayUp;
}

float metresPerPixel(float metresAhead) {
    return metresAhead * 2.0 * length(rayUp) / pictureSize.y;
}

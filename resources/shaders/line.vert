layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec4 strokeColour;
layout(location = 3) in vec3 widthAndDepths;

uniform float pixelRatio;
uniform float cellSize;

flat out vec4 colour;
flat out vec4 ends;      // Pixels.
flat out vec2 endDepths; // Metres.
flat out vec3 radiusAndDepths;

// Cuts the line back to where `inside`, given for both ends, is not negative.
void cutBack(inout vec4 a, inout vec4 b, float aInside, float bInside) {
    vec4 crossing = mix(a, b, aInside / (aInside - bInside));
    a = aInside < 0.0 ? crossing : a;
    b = bInside < 0.0 ? crossing : b;
}

void main() {
    vec4 a = clip * vec4(from - origin, 1.0);
    vec4 b = clip * vec4(to - origin, 1.0);
    // Lines may lie outside the scene that the near plane is fitted to.
    float nearest = 0.1 * depthRange.x;
    bool isBehind = max(a.w, b.w) <= nearest;
    cutBack(a, b, a.w - nearest, b.w - nearest);

    ends = (0.5 + 0.5 * vec4(a.xy / a.w, b.xy / b.w)) * pictureSize.xyxy;
    endDepths = vec2(a.w, b.w);
    colour = strokeColour;
    // From afar, the hairlines between pieces would hide the pieces' colours.
    float cellPixels = cellSize / (pixelRatio * metresPerPixel(a.w));
    colour.a *= widthAndDepths.x <= 1.0 ? clamp(cellPixels, 0.1, 1.0) : 1.0;
    radiusAndDepths = vec3(0.5 * widthAndDepths.x * pixelRatio, widthAndDepths.yz);

    vec2 along = ends.zw - ends.xy;
    along = dot(along, along) > 1e-6 ? normalize(along) : vec2(1.0, 0.0);
    vec2 corner = gl_VertexID < 2 ? ends.xy - along * (radiusAndDepths.x + 0.5)
                                  : ends.zw + along * (radiusAndDepths.x + 0.5);
    corner +=
        vec2(-along.y, along.x) * (radiusAndDepths.x + 0.5) * ((gl_VertexID & 1) == 0 ? 1.0 : -1.0);
    gl_Position =
        isBehind ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(2.0 * corner / pictureSize - 1.0, 0.0, 1.0);
}

uniform sampler2D depths;
uniform float pixelRatio;

flat in vec4 colour;
flat in vec4 ends;
flat in vec2 endDepths;
flat in vec3 radiusAndDepths;

out vec4 blended;

const float ghostAlpha = 0.22;

void main() {
    vec2 along = ends.zw - ends.xy;
    float share =
        clamp(dot(gl_FragCoord.xy - ends.xy, along) / max(dot(along, along), 1e-6), 0.0, 1.0);
    vec2 middle = ends.xy + share * along;
    float cover = clamp(radiusAndDepths.x + 0.5 - distance(gl_FragCoord.xy, middle), 0.0, 1.0);

    // Judged at the line's middle, so that sloping ground does not eat one side of it.
    ivec2 pixel = ivec2(clamp(middle, vec2(0.0), pictureSize - 1.0));
    float solid = texelFetch(depths, pixel, 0).r;
    float depth = 1.0 / mix(1.0 / endDepths.x, 1.0 / endDepths.y, share);
    float behind =
        solid < 1.0 ? depth - metresDeep(solid) - 3.0 * pixelRatio * metresPerPixel(depth) : 0.0;
    float shown = behind <= radiusAndDepths.y   ? 1.0
                  : behind <= radiusAndDepths.z ? ghostAlpha
                                                : 0.0;
    blended = vec4(colour.rgb, colour.a * cover * shown);
}

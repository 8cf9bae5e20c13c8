// How much of the sky each point sees, judged from its neighbours in the picture. The pattern of
// samples repeats every 4 x 4 pixels, and light.frag averages over as many.

uniform sampler2D normals;
uniform sampler2D depths;
uniform float grainSize;
uniform float pixelRatio;

out float openness;

const int samples = 6;
const float goldenAngle = 2.3999632;
const mat2 goldenTurn =
    mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle));

vec3 pointAt(ivec2 pixel) {
    return rayAt(vec2(pixel) + 0.5) * metresDeep(texelFetch(depths, pixel, 0).r);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 point = pointAt(pixel);
    vec3 normal = 2.0 * texelFetch(normals, pixel, 0).xyz - 1.0;
    float pixelSize = metresPerPixel(dot(point, rayForward));
    float radius = clamp(5.0 * grainSize / pixelSize, 12.0 * pixelRatio, 70.0 * pixelRatio);
    float reach = 1.5 * radius * pixelSize;

    int slot = (pixel.x & 3) + 4 * (pixel.y & 3);
    float angle = 6.2831853 * float(slot * 7 & 15) / 16.0;
    vec2 direction = vec2(cos(angle), sin(angle));
    float blocked = 0.0;
    for (int index = 0; index < samples; ++index) {
        float share = (float(index) + (float(slot) + 0.5) / 16.0) / float(samples);
        vec2 other = gl_FragCoord.xy + direction * (1.0 + radius * share * sqrt(share));
        vec3 offset = pointAt(ivec2(clamp(other, vec2(0.0), pictureSize - 1.0))) - point;
        float squared = dot(offset, offset) + 0.01 * pixelSize * pixelSize;
        float rise = (dot(offset, normal) - 0.3 * pixelSize) * inversesqrt(squared);
        blocked += max(0.0, rise - 0.1) / (1.0 + squared * squared / pow(reach, 4.0));
        direction = goldenTurn * direction;
    }
    openness = 1.0 - blocked / float(samples);
}

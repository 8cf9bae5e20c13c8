uniform sampler2D colours;
uniform sampler2D normals;
uniform sampler2D depths;
uniform sampler2D openness;
uniform sampler3D noise;
uniform float grainSize;
uniform vec2 hazeRange; // Metres: where it starts, and how much farther it hides two thirds.

uniform vec3 sun;
uniform bool hasShadows;
uniform sampler2DShadow nearShadowDepths;
uniform sampler2DShadow farShadowDepths;
uniform mat4 nearShadowClip;
uniform mat4 farShadowClip;
uniform float nearShadowTexel;
uniform float farShadowTexel;

out vec4 lit;

// Linear light.
const vec3 sunLight = vec3(2.75, 2.45, 2.0);
const vec3 skyLight = vec3(0.64, 0.73, 0.92);
const vec3 groundLight = vec3(0.36, 0.32, 0.27);
const vec3 grass = vec3(0.074, 0.094, 0.042);
const vec3 dryGrass = vec3(0.150, 0.138, 0.070);
const vec3 scree = vec3(0.172, 0.135, 0.088);
const vec3 bareCliff = vec3(0.140, 0.080, 0.046);
const vec3 mapSide = vec3(0.085, 0.070, 0.058);

// As shown.
const vec3 zenith = vec3(0.36, 0.53, 0.77);
const vec3 horizon = vec3(0.77, 0.83, 0.89);
const vec3 nadir = vec3(0.36, 0.42, 0.50);

vec3 skyAt(float rise) {
    return mix(horizon, rise > 0.0 ? zenith : nadir, 1.0 - exp(rise * (rise > 0.0 ? -3.0 : 1.6)));
}

// Four noises from -0.5 to 0.5, which fade out before they grow finer than a pixel.
vec4 noiseAt(vec3 place, float size, float pixelSize) {
    const mat3 askew = mat3(0.80, 0.10, -0.59, 0.0, 0.99, 0.14, 0.60, -0.11, 0.79);
    vec4 values = textureLod(noise, askew * place / (32.0 * size), 0.0) - 0.5;
    return values * clamp(0.5 * size / pixelSize - 0.5, 0.0, 1.0);
}

vec3 groundColour(vec3 normal, vec4 broad, vec4 medium, vec4 fine) {
    float dryness = clamp(0.5 + 1.1 * broad.a + 0.5 * medium.a + 0.4 * fine.r, 0.0, 1.0);
    vec3 turf = mix(grass, dryGrass, dryness);
    // The cosines of 17 and 30 degrees, then of 37 and 45.
    float worn = 1.0 - smoothstep(0.866, 0.956, normal.y + 0.05 * medium.g + 0.04 * fine.g);
    float steep = 1.0 - smoothstep(0.707, 0.799, normal.y);
    return mix(mix(turf, scree, worn), bareCliff, steep) * (1.0 + 0.35 * fine.a + 0.12 * medium.b);
}

// The sun and the eye see different levels of detail, so the point is lifted clear of both.
vec3 inShadowMap(mat4 mapClip, float texel, vec3 point, vec3 normal, float pixelSize) {
    vec3 lifted = point + (1.4 * normal + sun) * (texel + 0.4 * pixelSize);
    return 0.5 + 0.5 * (mapClip * vec4(lifted, 1.0)).xyz;
}

bool isOnMap(vec3 at) {
    return all(lessThan(abs(at.xy - 0.5), vec2(0.499)));
}

float sunlitAt(vec3 point, vec3 normal, float pixelSize) {
    vec3 near = inShadowMap(nearShadowClip, nearShadowTexel, point, normal, pixelSize);
    if (isOnMap(near)) {
        vec3 spread = vec3(0.8, -0.4, -0.4) / float(textureSize(nearShadowDepths, 0).x);
        vec3 aside = vec3(0.0, 0.7, -0.7) / float(textureSize(nearShadowDepths, 0).x);
        float sum = 0.0;
        for (int tap = 0; tap < 3; ++tap) {
            sum += textureLod(nearShadowDepths, near + vec3(spread[tap], aside[tap], 0.0), 0.0);
        }
        return sum / 3.0;
    }
    vec3 far = inShadowMap(farShadowClip, farShadowTexel, point, normal, pixelSize);
    return isOnMap(far) ? textureLod(farShadowDepths, far, 0.0) : 1.0;
}

float opennessHere() {
#ifndef DRAFT
    float sum = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 pixel = gl_FragCoord.xy + 2.0 * vec2(corner & 1, corner >> 1) - 0.5;
        sum += textureLod(openness, pixel / pictureSize, 0.0).r;
    }
    return pow(0.25 * sum, 3.5);
#else
    return 0.85;
#endif
}

// The share of the sunlight that a smooth surface throws at the eye.
float highlight(float material, vec3 normal, vec3 ray) {
    const float reflectance = 0.04; // Of stone, face on.
    float gloss = clamp((plainMaterial - material) / glossRange, 0.0, 1.0);
    float sharpness = exp2(1.0 + 8.0 * gloss);
    float aligned = max(1e-4, dot(normal, normalize(sun - normalize(ray))));
    bool isPlain = material > plainMaterial - glossRange - 0.01;
    return isPlain ? gloss * reflectance * (sharpness + 8.0) / 8.0 * pow(aligned, sharpness) : 0.0;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 surface = texelFetch(colours, pixel, 0);
    vec3 ray = rayAt(gl_FragCoord.xy);
    if (isMaterial(surface.a, skyMaterial)) {
        lit = vec4(skyAt(normalize(ray).y), 0.0);
        return;
    }
    float depth = metresDeep(texelFetch(depths, pixel, 0).r);
    float pixelSize = metresPerPixel(depth);
    vec3 point = ray * depth;
    vec3 normal = normalize(2.0 * texelFetch(normals, pixel, 0).xyz - 1.0);

    bool isGround = isMaterial(surface.a, groundMaterial);
    // Off the ground, the grain lies in level beds.
    vec3 place = (origin + point) * vec3(1.0, isGround ? 1.0 : 3.0, 1.0);
    vec4 broad = noiseAt(place * vec3(1.0, isGround ? 1.0 : 2.5, 1.0), 27.0 * grainSize, pixelSize);
    vec4 medium = noiseAt(place, (isGround ? 3.1 : 1.3) * grainSize, pixelSize);
    vec4 fine = noiseAt(place, (isGround ? 0.28 : 0.22) * grainSize, pixelSize);
#ifndef DRAFT
    fine += 0.8 * noiseAt(place, 0.04 * grainSize, pixelSize);
#endif
    vec3 albedo = pow(surface.rgb, vec3(2.2));
    vec3 bumped = normal;
    if (isGround) {
        // Ground has a colour of its own only from a colour map, or in place of far rocks.
        albedo = surface.r > 0.0 ? albedo : groundColour(normal, broad, medium, fine);
    } else if (isMaterial(surface.a, clayMaterial)) {
        albedo *= 1.0 + vec3(0.55, 0.4, 0.25) * broad.a + 0.3 * medium.a + 0.25 * fine.a;
        bumped = normalize(normal + 0.4 * medium.xyz + 0.35 * fine.xyz);
    } else if (isMaterial(surface.a, mapSideMaterial)) {
        albedo = mapSide;
    }

    float sunlit = max(0.0, dot(bumped, sun)) * smoothstep(0.0, 0.1, dot(normal, sun));
    if (hasShadows) {
        sunlit *= sunlitAt(point, normal, pixelSize);
    }
    float open = opennessHere();
    // The ground opposite the sun throws some of it back, which gives shaded faces their form.
    float thrownBack = max(0.0, dot(bumped.xz, -sun.xz));
    vec3 ambient =
        mix(groundLight, skyLight, 0.5 + 0.5 * bumped.y) + 0.7 * thrownBack * groundLight;
    vec3 light = sunLight * sunlit * mix(open, 1.0, 0.45) + ambient * open;

    vec3 reflected = albedo * light;
#ifndef DRAFT
    reflected += sunLight * sunlit * highlight(surface.a, normal, ray);
#endif
    vec3 shown = pow(1.0 - exp(-1.25 * reflected), vec3(1.0 / 2.2));
    shown = mix(shown, smoothstep(0.0, 1.0, shown), 0.6);
    float haze = 1.0 - exp(-max(0.0, length(point) - hazeRange.x) / hazeRange.y);
    // Paint is lit more evenly than the ground, so that its colours stay readable in shadow.
    float paintLight = (0.62 + 0.1 * normal.y + 0.34 * sunlit) * mix(open, 1.0, 0.7);
    lit = vec4(mix(shown, horizon, haze), isGround ? paintLight : 0.0);
}

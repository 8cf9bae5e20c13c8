// Lays the water and the cell colours over the lit picture.

uniform sampler2D lit;
uniform sampler2D depths;
uniform bool hasCells;
uniform float cellSize;
uniform sampler2D wholeSheet;
uniform vec2 wholeSpan;
uniform vec4 wholeArea;
uniform sampler2D nearSheet;
uniform vec2 nearSpan;
uniform vec4 nearArea;
uniform bool hasWater;
uniform float waterLevel; // Above `origin`.
uniform vec2 mapCorner;
uniform vec2 mapSize;

out vec4 painted;

vec4 paintAt(vec2 place) {
    if (isOnSheet(nearArea, place)) {
        return sheetAt(nearSheet, nearSpan, place);
    }
    return isOnSheet(wholeArea, place) ? sheetAt(wholeSheet, wholeSpan, place) : vec4(0.0);
}

// Clear in the shallows, so that stones show where they stand in it.
vec3 withWater(vec3 colour, float depth) {
    vec3 ray = rayAt(gl_FragCoord.xy);
    float toSurface = waterLevel / ray.y;
    float underWater = (metresDeep(depth) - toSurface) * length(ray);
    vec2 place = origin.xz - mapCorner + ray.xz * toSurface;
    if (ray.y >= 0.0 || toSurface <= 0.0 || underWater <= 0.0 ||
        place != clamp(place, vec2(0.0), mapSize)) {
        return colour;
    }
    const vec3 deep = vec3(0.16, 0.36, 0.45);
    const vec3 sky = vec3(0.62, 0.73, 0.82);
    float grazing = pow(1.0 + normalize(ray).y, 6.0);
    return mix(colour, mix(deep, sky, 0.7 * grazing), 0.97 - 0.67 * exp(-0.5 * underWater));
}

#ifdef SHOWS_MARKUP
uniform vec2 mapCells;
uniform sampler2D markupIndex;   // Per tile of 64 cells: its slot in the atlas.
uniform sampler2D markupAtlas;   // Per texel: the rule and the zone of two cells.
uniform sampler2D markupPalette; // 256 zones, then the rules.

// Rocks are tinted too, so that a stroke shows before they have made way.
vec3 withPlan(vec3 colour, float depth, bool isGround) {
    vec2 place = (origin.xz - mapCorner + rayAt(gl_FragCoord.xy).xz * metresDeep(depth)) / cellSize;
    ivec2 cell = ivec2(clamp(place, vec2(0.0), mapCells - 0.5));
    ivec2 tile = min(cell >> 6, textureSize(markupIndex, 0) - 1);
    vec4 slot = texelFetch(markupIndex, tile, 0);
    ivec2 texel = ivec2(slot.xy * 255.0 + 0.5) * ivec2(32, 64) + (cell & 63) / ivec2(2, 1);
    vec4 pair = texelFetch(markupAtlas, texel, 0);
    ivec2 marks = ivec2(((cell.x & 1) == 0 ? pair.xy : pair.zw) * 255.0 + 0.5);
    vec4 rule = texelFetch(markupPalette, ivec2(256 + min(marks.x, 2), 0), 0);
    vec4 zone = texelFetch(markupPalette, ivec2(marks.y, 0), 0);
    bool isOnMap = depth < 1.0 && place == clamp(place, vec2(0.5), mapCells - 0.5);
    float shown = isGround || isOnMap ? slot.a : 0.0; // Not the sky, nor the sides of the map.
    float light = 0.3 + 1.2 * dot(colour, vec3(0.3, 0.5, 0.2));
    colour = mix(colour, zone.rgb * light, 0.33 * zone.a * shown);
    return mix(colour, rule.rgb * light, 0.36 * rule.a * shown);
}
#endif

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 ground = texelFetch(lit, pixel, 0);
    painted = vec4(ground.rgb, 1.0);
    if (hasWater) {
        painted.rgb = withWater(painted.rgb, texelFetch(depths, pixel, 0).r);
    }
    if (hasCells && ground.a > 0.0) {
        vec3 point = origin + rayAt(gl_FragCoord.xy) * metresDeep(texelFetch(depths, pixel, 0).r);
        vec4 paint = paintAt(point.xz - mapCorner);
        painted.rgb = mix(painted.rgb, paint.rgb * ground.a, paint.a);
    }
#ifdef SHOWS_MARKUP
    painted.rgb = withPlan(painted.rgb, texelFetch(depths, pixel, 0).r, ground.a > 0.0);
#endif
}

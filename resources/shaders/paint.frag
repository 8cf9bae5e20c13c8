// Lays the cell colours over the lit picture.

uniform sampler2D lit;
uniform sampler2D depths;
uniform bool hasCells;
uniform float cellSize;
uniform sampler2D wholeSheet;
uniform sampler2D nearSheet;
uniform vec3 wholeLayout; // The sheet's first cell, and the cells along one of its texels.
uniform vec3 nearLayout;

out vec4 painted;

vec4 paintOf(vec2 cell) {
    vec2 near = (cell - nearLayout.xy) / (nearLayout.z * vec2(textureSize(nearSheet, 0)));
    if (near == clamp(near, 0.0, 1.0)) {
        return textureLod(nearSheet, near, 0.0);
    }
    return textureLod(wholeSheet, cell / (wholeLayout.z * vec2(textureSize(wholeSheet, 0))), 0.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 ground = texelFetch(lit, pixel, 0);
    painted = vec4(ground.rgb, 1.0);
    if (hasCells && ground.a > 0.0) {
        vec3 point = origin + rayAt(gl_FragCoord.xy) * metresDeep(texelFetch(depths, pixel, 0).r);
        vec4 paint = paintOf(point.xz / cellSize);
        painted.rgb = mix(ground.rgb, paint.rgb * ground.a, paint.a);
    }
}

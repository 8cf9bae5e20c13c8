// Copies the picture to the screen. One at twice the size is averaged by the texture's filter.

uniform sampler2D picture;

in vec2 screenUv;

out vec4 shown;

vec3 colourAt(vec2 pixels) {
    return textureLod(picture, screenUv + pixels / pictureSize, 0.0).rgb;
}

float brightnessAt(vec2 pixels) {
    return dot(colourAt(pixels), vec3(0.3, 0.6, 0.1));
}

// Blurs along an edge and not across it, which hides its stairs.
vec3 alongEdge(vec3 centre) {
    float rising = brightnessAt(vec2(0.5, 0.5)) - brightnessAt(vec2(-0.5, -0.5));
    float falling = brightnessAt(vec2(0.5, -0.5)) - brightnessAt(vec2(-0.5, 0.5));
    vec2 along = vec2(falling - rising, rising + falling);
    float contrast = length(along);
    along *= 0.8 / max(contrast, 1e-4);
    return mix(centre, 0.5 * (colourAt(along) + colourAt(-along)),
               0.8 * smoothstep(0.03, 0.12, contrast));
}

void main() {
    vec3 colour = colourAt(vec2(0.0));
#ifdef SMOOTHS_EDGES
    colour = alongEdge(colour);
#endif
    shown = vec4(colour, 1.0);
}

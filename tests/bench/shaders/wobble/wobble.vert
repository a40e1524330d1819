#version 330 core
in vec3 aPosition;
in vec3 aNormal;
out vec3 vNormal;
out vec4 vColor;

void main() {
    float swell = 0.0;
    for (int wave = 1; wave <= 24; wave++)
        swell += sin(wave * dot(aPosition, vec3(cos(wave), sin(wave), 0.5))) / (wave * 100.0);
    vNormal = aNormal;
    vColor = vec4(0.9, 0.6 + 10.0 * swell, 0.3, 1.0);
    gl_Position = vec4(aPosition + swell * aNormal, 1.0);
}

#include "render/gl/program.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <QFile>
#include <epoxy/gl.h>

#include <algorithm>

namespace scarp::gl {
namespace {

QByteArray shaderText(const std::string& name) {
    QFile file(QString::fromStdString(":/shaders/" + name));
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(Message::tr("This build lacks the shader %1.", {name}));
    }
    return file.readAll();
}

/// Returns the compiler's log.
std::string attachShader(GLuint program, GLenum type, const std::string& file,
                         const char* variant) {
    const QByteArray text =
        shaderText("common.glsl") + "#define " + variant + "\n#line 1\n" + shaderText(file);
    const char* source = text.constData();
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

} // namespace

Program::Program(const std::string& vertexFile, const std::string& fragmentFile,
                 const char* variant) {
    const std::string vertexLog = attachShader(name_.id(), GL_VERTEX_SHADER, vertexFile, variant);
    const std::string fragmentLog =
        attachShader(name_.id(), GL_FRAGMENT_SHADER, fragmentFile, variant);
    glLinkProgram(name_.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(name_.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(name_.id(), log.size(), nullptr, log.data());
        throw Error(Message::tr("The graphics driver refused the shaders %1 and %2: %3%4%5",
                                {vertexFile, fragmentFile, vertexLog, fragmentLog, log.data()}));
    }
}

void Program::use() const {
    glUseProgram(name_.id());
}

int Program::locationOf(const char* uniform) const {
    return glGetUniformLocation(name_.id(), uniform);
}

void Program::set(const char* uniform, bool value) const {
    glUniform1i(locationOf(uniform), value ? 1 : 0);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(locationOf(uniform), value);
}

void Program::set(const char* uniform, const Vec2& value) const {
    glUniform2fv(locationOf(uniform), 1, value.data());
}

void Program::set(const char* uniform, const Vec3& value) const {
    glUniform3fv(locationOf(uniform), 1, value.data());
}

void Program::set(const char* uniform, const Eigen::Vector4f& value) const {
    glUniform4fv(locationOf(uniform), 1, value.data());
}

void Program::set(const char* uniform, const Eigen::Matrix4f& value) const {
    glUniformMatrix4fv(locationOf(uniform), 1, GL_FALSE, value.data());
}

void Program::set(const char* uniform, const Texture& texture) {
    auto sampler = std::ranges::find(samplers_, uniform);
    if (sampler == samplers_.end()) {
        sampler = samplers_.emplace(sampler, uniform);
    }
    const int unit = 1 + static_cast<int>(sampler - samplers_.begin());
    glUniform1i(locationOf(uniform), unit);
    texture.bind(unit);
}

void ScreenProgram::fill() const {
    glBindVertexArray(noAttributes_.id());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace scarp::gl

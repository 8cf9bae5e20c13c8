#pragma once

#include "core/geometry/vec.h"
#include "render/gl/objects.h"

#include <string>
#include <vector>

namespace scarp::gl {

/// Two shaders from resources/shaders, each preceded by common.glsl. The setters act on the
/// program in use.
class Program {
public:
    /// `variant` is a macro to define. A software renderer runs both sides of every branch, so a
    /// uniform would save it nothing. Throws Error with the driver's log.
    Program(const std::string& vertexFile, const std::string& fragmentFile,
            const char* variant = "PLAIN");

    void use() const;

    void set(const char* uniform, bool value) const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, const Vec2& value) const;
    void set(const char* uniform, const Vec3& value) const;
    void set(const char* uniform, const Eigen::Vector4f& value) const;
    void set(const char* uniform, const Eigen::Matrix4f& value) const;
    void set(const char* uniform, const Texture& texture);

private:
    int locationOf(const char* uniform) const;

    Name name_{Name::Kind::Program};
    std::vector<std::string> samplers_; ///< In the order of their texture units.
};

/// A fragment shader that runs once on every pixel of the target.
class ScreenProgram : public Program {
public:
    explicit ScreenProgram(const std::string& fragmentFile, const char* variant = "PLAIN")
        : Program("screen.vert", fragmentFile, variant) {}

    void fill() const;

private:
    Name noAttributes_{Name::Kind::VertexArray};
};

} // namespace scarp::gl

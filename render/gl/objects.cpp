#include "render/gl/objects.h"

#include "core/base/error.h"
#include "core/base/message.h"

#include <epoxy/gl.h>

#include <bit>
#include <string>
#include <vector>

namespace scarp::gl {
namespace {

void setAttribute(int location, int count, GLenum type, std::size_t stride, std::size_t offset,
                  Geometry::Step step) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), std::bit_cast<const void*>(offset));
    glVertexAttribDivisor(location, step == Geometry::Step::PerInstance ? 1 : 0);
}

GLint storageOf(Texture::Format format) {
    switch (format) {
    case Texture::Format::Direction:
        return GL_RGB10_A2;
    case Texture::Format::Grey:
        return GL_R8;
    case Texture::Format::Depth:
    case Texture::Format::Shadow:
        return GL_DEPTH_COMPONENT32F;
    default:
        return GL_RGBA8;
    }
}

} // namespace

Name::Name(Kind kind) : kind_(kind) {
    switch (kind_) {
    case Kind::Buffer:
        glGenBuffers(1, &id_);
        break;
    case Kind::VertexArray:
        glGenVertexArrays(1, &id_);
        break;
    case Kind::Texture:
        glGenTextures(1, &id_);
        break;
    case Kind::Framebuffer:
        glGenFramebuffers(1, &id_);
        break;
    case Kind::Program:
        id_ = glCreateProgram();
        break;
    }
}

Name::~Name() {
    switch (kind_) {
    case Kind::Buffer:
        glDeleteBuffers(1, &id_);
        break;
    case Kind::VertexArray:
        glDeleteVertexArrays(1, &id_);
        break;
    case Kind::Texture:
        glDeleteTextures(1, &id_);
        break;
    case Kind::Framebuffer:
        glDeleteFramebuffers(1, &id_);
        break;
    case Kind::Program:
        glDeleteProgram(id_);
        break;
    }
}

Buffer::Buffer(std::span<const std::byte> bytes) {
    bind();
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
}

void Buffer::bind() const {
    glBindBuffer(GL_ARRAY_BUFFER, name_.id());
}

void Geometry::bind() const {
    glBindVertexArray(array_.id());
}

void Geometry::setVertexBytes(std::span<const std::byte> bytes) {
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
}

void Geometry::setIndices(std::span<const unsigned> indices) {
    bind();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()),
                 indices.data(), GL_STATIC_DRAW);
}

void Geometry::floats(int location, int count, std::size_t stride, std::size_t offset, Step step) {
    setAttribute(location, count, GL_FLOAT, stride, offset, step);
}

void Geometry::colour(int location, std::size_t stride, std::size_t offset, Step step) {
    setAttribute(location, 4, GL_UNSIGNED_BYTE, stride, offset, step);
}

Texture::Texture(Format format, Filter filter, int width, int height, const void* pixels)
    : target_(GL_TEXTURE_2D), isDepth_(format == Format::Depth || format == Format::Shadow),
      width_(width), height_(height) {
    glBindTexture(target_, name_.id());
    glTexImage2D(target_, 0, storageOf(format), width, height, 0,
                 isDepth_ ? GL_DEPTH_COMPONENT : GL_RGBA, isDepth_ ? GL_FLOAT : GL_UNSIGNED_BYTE,
                 pixels);
    const GLint blend = filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, blend);
    if (filter == Filter::Tiled) {
        glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        glGenerateMipmap(target_);
    } else {
        glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, blend);
        glTexParameteri(target_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(target_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    if (format == Format::Shadow) {
        glTexParameteri(target_, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    }
}

Texture::Texture(int side, const void* voxels)
    : target_(GL_TEXTURE_3D), width_(side), height_(side) {
    glBindTexture(target_, name_.id());
    glTexImage3D(target_, 0, GL_RGBA8, side, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, voxels);
    glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_, name_.id());
    // Textures are made and filled on unit 0, which no shader reads.
    glActiveTexture(GL_TEXTURE0);
}

void Texture::setArea(int left, int top, int width, int height, const void* pixels) {
    glBindTexture(target_, name_.id());
    glTexSubImage2D(target_, 0, left, top, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

Target::Target(std::initializer_list<const Texture*> textures)
    : width_((*textures.begin())->width()), height_((*textures.begin())->height()) {
    glBindFramebuffer(GL_FRAMEBUFFER, name_.id());
    std::vector<GLenum> colours;
    for (const Texture* texture : textures) {
        if (!texture->isDepth_) {
            colours.push_back(GL_COLOR_ATTACHMENT0 + colours.size());
        }
        glFramebufferTexture2D(GL_FRAMEBUFFER,
                               texture->isDepth_ ? GL_DEPTH_ATTACHMENT : colours.back(),
                               GL_TEXTURE_2D, texture->name_.id(), 0);
    }
    if (colours.empty()) {
        colours.push_back(GL_NONE);
    }
    glDrawBuffers(static_cast<GLsizei>(colours.size()), colours.data());
    glReadBuffer(colours.front());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(Message::tr("The graphics driver cannot draw a picture of %1 x %2 pixels.",
                                {std::to_string(width_), std::to_string(height_)}));
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, name_.id());
    glViewport(0, 0, width_, height_);
}

OuterTarget::OuterTarget() {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer_);
    glGetIntegerv(GL_VIEWPORT, viewport_.data());
}

OuterTarget::~OuterTarget() {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
}

void OuterTarget::bind(int width, int height) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, width, height);
}

int largestTextureSide() {
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

} // namespace scarp::gl

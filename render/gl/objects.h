#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>

// Owners of OpenGL objects. Each is made and destroyed with its context current.
namespace scarp::gl {

class Name {
public:
    enum class Kind { Buffer, VertexArray, Texture, Framebuffer, Program };

    explicit Name(Kind kind);
    ~Name();
    Name(const Name&) = delete;
    Name& operator=(const Name&) = delete;

    unsigned id() const { return id_; }

private:
    Kind kind_;
    unsigned id_ = 0;
};

/// Attributes that never change.
class Buffer {
public:
    explicit Buffer(std::span<const std::byte> bytes);

    void bind() const;

private:
    Name name_{Name::Kind::Buffer};
};

/// Vertices, indices and how to read them. Attribute calls read the buffer last filled or bound.
class Geometry {
public:
    enum class Step { PerVertex, PerInstance };

    void bind() const;

    template <class Vertex>
    void setVertices(std::span<const Vertex> vertices) {
        setVertexBytes(std::as_bytes(vertices));
    }
    void setIndices(std::span<const unsigned> indices);

    static void floats(int location, int count, std::size_t stride, std::size_t offset,
                       Step step = Step::PerVertex);
    static void colour(int location, std::size_t stride, std::size_t offset, Step step);

private:
    void setVertexBytes(std::span<const std::byte> bytes);

    Name array_{Name::Kind::VertexArray};
    Name vertices_{Name::Kind::Buffer};
    Name indices_{Name::Kind::Buffer};
};

class Texture {
public:
    enum class Format { Colour, Direction, Grey, Depth, Shadow };
    enum class Filter { Nearest, Linear, Tiled };

    /// Only a Colour texture takes `pixels`: RGBA bytes. Tiled also makes mipmaps of them.
    Texture(Format format, Filter filter, int width, int height, const void* pixels = nullptr);

    /// A cube of RGBA bytes that repeats.
    Texture(int side, const void* voxels);

    int width() const { return width_; }
    int height() const { return height_; }

    void bind(int unit) const;
    void setArea(int left, int top, int width, int height, const void* pixels);

private:
    friend class Target;

    Name name_{Name::Kind::Texture};
    unsigned target_;
    bool isDepth_ = false;
    int width_;
    int height_;
};

/// A framebuffer over textures of one size, which must outlive it.
class Target {
public:
    /// Throws Error if the driver cannot draw into them.
    Target(std::initializer_list<const Texture*> textures);

    /// Also sets the viewport.
    void bind() const;

private:
    Name name_{Name::Kind::Framebuffer};
    int width_;
    int height_;
};

/// Remembers the bound framebuffer and the viewport, and puts them back when it goes.
class OuterTarget {
public:
    OuterTarget();
    ~OuterTarget();
    OuterTarget(const OuterTarget&) = delete;
    OuterTarget& operator=(const OuterTarget&) = delete;

    void bind(int width, int height) const;

private:
    int framebuffer_ = 0;
    std::array<int, 4> viewport_{};
};

int largestTextureSide();

} // namespace scarp::gl

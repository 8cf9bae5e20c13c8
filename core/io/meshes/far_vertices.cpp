#include "core/io/meshes/far_vertices.h"

#include "core/base/text.h"
#include "core/io/meshes/ply_header.h"

#include <QtEndian>

#include <limits>

namespace scarp {
namespace {

constexpr double farCoordinate = 16384; ///< Below it, a float is good to a millimetre.

/// Takes the point off the front of `line`.
std::optional<Eigen::Vector3d> takePoint(std::string_view& line) {
    Eigen::Vector3d point;
    for (double& coordinate : point) {
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
        const std::string_view word = line.substr(0, line.find_first_of(" \t\r\n"));
        const std::optional<double> number = parseNumber(word);
        if (!number) {
            return std::nullopt;
        }
        coordinate = *number;
        line.remove_prefix(word.size());
    }
    return point;
}

/// In the first `count` lines from `start` on that have `keyword` and then a point.
Eigen::Vector3d moveTextVertices(std::string& bytes, std::size_t start, std::string_view keyword,
                                 std::uint64_t count = std::numeric_limits<std::uint64_t>::max()) {
    std::optional<Eigen::Vector3d> offset;
    std::string moved = bytes.substr(0, start);
    std::string_view rest = std::string_view(bytes).substr(start);
    while (!rest.empty() && count > 0) {
        const std::string_view line =
            rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        std::string_view after = line.substr(std::min(line.size(), line.find_first_not_of(" \t")));
        const bool hasKeyword = after.starts_with(keyword);
        after.remove_prefix(hasKeyword ? keyword.size() : 0);
        const std::optional<Eigen::Vector3d> point = hasKeyword ? takePoint(after) : std::nullopt;
        if (!point) {
            moved += line;
            continue;
        }
        offset = offset.value_or(offsetToBringNear(*point));
        if (offset->isZero()) {
            return *offset;
        }
        moved += keyword;
        for (int axis = 0; axis < 3; ++axis) {
            moved.append(axis > 0 || !keyword.empty() ? " " : "")
                .append(formatNumber(static_cast<float>((*point - *offset)[axis])));
        }
        moved += after;
        --count;
    }
    bytes = std::move(moved.append(rest));
    return offset.value_or(Eigen::Vector3d::Zero());
}

Eigen::Vector3d movePlyVertices(std::string& bytes) {
    const PlyHeader header = checkedPlyHeader(bytes);
    const PlyElement& vertices = header.elements.front();
    const std::vector<PlyProperty>& properties = vertices.properties;
    if (vertices.name != "vertex" || vertices.count == 0 || properties.size() < 3 ||
        properties[0].name + properties[1].name + properties[2].name != "xyz") {
        return Eigen::Vector3d::Zero();
    }
    if (header.format == "ascii") {
        return moveTextVertices(bytes, header.bytes, "", vertices.count);
    }
    if (header.format != "binary_little_endian" ||
        properties[0].bytes + properties[1].bytes + properties[2].bytes !=
            sizeof(Eigen::Vector3d)) {
        return Eigen::Vector3d::Zero();
    }
    Eigen::Vector3d offset = Eigen::Vector3d::Zero();
    for (std::uint64_t vertex = 0; vertex < vertices.count; ++vertex) {
        char* stored = &bytes[header.bytes + vertex * vertices.bytes()];
        Eigen::Vector3d point;
        qFromLittleEndian<double>(stored, 3, point.data());
        offset = vertex == 0 ? offsetToBringNear(point) : offset;
        point -= offset;
        qToLittleEndian<double>(point.data(), 3, stored);
    }
    return offset;
}

} // namespace

Eigen::Vector3d offsetToBringNear(const Eigen::Vector3d& point) {
    return (point.array().abs() > farCoordinate).select(point.array().round(), 0);
}

Eigen::Vector3d moveFarVertices(std::string& bytes, FileKind kind) {
    if (kind == FileKind::Ply) {
        return movePlyVertices(bytes);
    }
    if (kind == FileKind::Obj || (kind == FileKind::Stl && bytes.find('\0') == std::string::npos)) {
        return moveTextVertices(bytes, 0, kind == FileKind::Obj ? "v" : "vertex");
    }
    return Eigen::Vector3d::Zero();
}

} // namespace scarp

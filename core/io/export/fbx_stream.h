#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

/// The container of binary FBX 7.4: nested records, each with a name and typed properties.
class FbxStream {
public:
    struct Bytes {
        std::string_view data;
    };

    static constexpr std::int32_t version = 7400;

    /// The bytes that a file starts with.
    static std::string header();

    /// Starts a record, which holds all that is written until close().
    template <class... Properties>
    void open(std::string_view name, const Properties&... properties) {
        startRecord(name);
        (put(properties), ...);
        endProperties(sizeof...(properties));
    }

    void close();

    /// A record with no others inside it.
    template <class... Properties>
    void leaf(std::string_view name, const Properties&... properties) {
        open(name, properties...);
        close();
    }

    /// Autodesk's reader checks these two records against the footer.
    void writeFileIdAndTime();

    /// Adds the footer and gives up the file's bytes.
    std::string finish();

private:
    struct OpenRecord {
        std::size_t start;
        std::size_t propertiesStart;
        std::size_t propertiesEnd;
    };

    void startRecord(std::string_view name);
    void endProperties(std::size_t count);
    void overwriteSize(std::size_t at, std::size_t size);

    void put(std::int32_t number);
    void put(std::int64_t number);
    void put(double number);
    void put(std::string_view text);
    void put(Bytes bytes);
    void put(const std::vector<std::int32_t>& numbers);
    void put(const std::vector<double>& numbers);

    std::string bytes_ = header();
    std::vector<OpenRecord> open_;
};

} // namespace scarp

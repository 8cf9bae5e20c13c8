#include "core/io/export/fbx_stream.h"

#include "core/io/files/little_endian.h"

namespace scarp {
namespace {

using namespace std::string_view_literals;

constexpr auto fbxMagic = "Kaydara FBX Binary  \0\x1A\0"sv;
constexpr auto fbxFileId = "\x28\xB3\x2A\xEB\xB6\x24\xCC\xC2\xBF\xC8\xB0\x2A\xA9\x2B\xFC\xF1"sv;
constexpr auto fbxTime = "1970-01-01 10:00:00:000"sv;
constexpr auto fbxFooterId = "\xFA\xBC\xAB\x09\xD0\xC8\xD4\x66\xB1\x76\xFB\x83\x1C\xF7\x26\x7E"sv;
constexpr auto fbxEnding = "\xF8\x5A\x8C\x6A\xDE\xF5\xD9\x7E\xEC\xE9\x0C\xE3\x75\x8F\x29\x0B"sv;

/// A record starts with its end offset, its property count and the properties' length in bytes.
constexpr std::size_t fbxFieldSize = 4;
constexpr std::size_t fbxNullRecordSize = 3 * fbxFieldSize + 1;

template <class Number>
void appendFbxArray(std::string& bytes, char type, const std::vector<Number>& numbers) {
    constexpr std::uint32_t uncompressed = 0;
    bytes += type;
    appendSize32(bytes, numbers.size());
    appendLittleEndian(bytes, uncompressed);
    appendSize32(bytes, numbers.size() * sizeof(Number));
    for (const Number number : numbers) {
        appendLittleEndian(bytes, number);
    }
}

} // namespace

std::string FbxStream::header() {
    std::string bytes(fbxMagic);
    appendLittleEndian(bytes, version);
    return bytes;
}

void FbxStream::startRecord(std::string_view name) {
    const std::size_t start = bytes_.size();
    bytes_.append(3 * fbxFieldSize, '\0');
    bytes_ += static_cast<char>(name.size());
    bytes_ += name;
    open_.push_back({start, bytes_.size(), bytes_.size()});
}

void FbxStream::endProperties(std::size_t count) {
    OpenRecord& record = open_.back();
    record.propertiesEnd = bytes_.size();
    overwriteSize(record.start + fbxFieldSize, count);
    overwriteSize(record.start + 2 * fbxFieldSize, record.propertiesEnd - record.propertiesStart);
}

void FbxStream::close() {
    const OpenRecord record = open_.back();
    open_.pop_back();
    const bool hasChildren = bytes_.size() > record.propertiesEnd;
    if (hasChildren || record.propertiesStart == record.propertiesEnd) {
        bytes_.append(fbxNullRecordSize, '\0');
    }
    overwriteSize(record.start, bytes_.size());
}

void FbxStream::overwriteSize(std::size_t at, std::size_t size) {
    std::string field;
    appendSize32(field, size);
    std::copy(field.begin(), field.end(), &bytes_[at]);
}

void FbxStream::writeFileIdAndTime() {
    leaf("FileId", Bytes{fbxFileId});
    leaf("CreationTime", fbxTime);
}

std::string FbxStream::finish() {
    bytes_.append(fbxNullRecordSize, '\0').append(fbxFooterId);
    bytes_.append(16 - bytes_.size() % 16, '\0').append(4, '\0');
    appendLittleEndian(bytes_, version);
    bytes_.append(120, '\0').append(fbxEnding);
    return std::move(bytes_);
}

void FbxStream::put(std::int32_t number) {
    bytes_ += 'I';
    appendLittleEndian(bytes_, number);
}

void FbxStream::put(std::int64_t number) {
    bytes_ += 'L';
    appendLittleEndian(bytes_, number);
}

void FbxStream::put(double number) {
    bytes_ += 'D';
    appendLittleEndian(bytes_, number);
}

void FbxStream::put(std::string_view text) {
    bytes_ += 'S';
    appendSize32(bytes_, text.size());
    bytes_ += text;
}

void FbxStream::put(Bytes bytes) {
    bytes_ += 'R';
    appendSize32(bytes_, bytes.data.size());
    bytes_ += bytes.data;
}

void FbxStream::put(const std::vector<std::int32_t>& numbers) {
    appendFbxArray(bytes_, 'i', numbers);
}

void FbxStream::put(const std::vector<double>& numbers) {
    appendFbxArray(bytes_, 'd', numbers);
}

} // namespace scarp

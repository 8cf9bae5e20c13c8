#include "core/base/message.h"
#include "core/io/files/word_reader.h"
#include "core/io/terrain/image_file.h"

#include <charconv>

// Qt and stb both lose bits of a 16-bit PGM.
namespace scarp {
namespace {

struct PgmHeader {
    bool isText = false;
    int columns = 0;
    int rows = 0;
    int white = 0;
    std::size_t bytes = 0;
};

PgmHeader readPgmHeader(InputFile& file) {
    constexpr std::size_t longestHeader = 65536;
    constexpr int mostWhite = 65535;
    const std::string head = file.head(longestHeader);
    const std::string_view text = withoutByteOrderMark(head);
    if (!text.starts_with("P2") && !text.starts_with("P5")) {
        throw Error(Message::tr(
            "it does not begin as a grey PGM does; it is damaged or in another format"));
    }
    PgmHeader header{.isText = text[1] == '2'};
    std::size_t at = head.size() - text.size() + 2;
    for (int* number : {&header.columns, &header.rows, &header.white}) {
        while ((at = head.find_first_not_of(" \t\r\n", at)) < head.size() && head[at] == '#') {
            at = head.find_first_of("\r\n", at);
        }
        const auto [end, error] = std::from_chars(head.data() + std::min(at, head.size()),
                                                  head.data() + head.size(), *number);
        if (error != std::errc()) {
            throw Error(Message::tr("the PGM is damaged: its header lacks a number"));
        }
        at = end - head.data();
    }
    if (header.white < 1 || header.white > mostWhite) {
        throw Error(Message::tr("the PGM is damaged: its white must be from 1 to %1",
                                {std::to_string(mostWhite)}));
    }
    header.bytes = at + 1;
    return header;
}

double takePgmNumber(WordReader& words) {
    while (words.word().starts_with('#')) {
        words.skipLine();
    }
    return words.takeNumber();
}

void decodePgm(InputFile& file, const PgmHeader& header, SampleType type, const PixelSink& sink) {
    std::optional<WordReader> words;
    if (header.isText) {
        words.emplace(file, "");
        words->advance();
        for (int number = 0; number < 3; ++number) {
            takePgmNumber(*words);
        }
    }
    std::vector<float> samples(header.columns);
    std::vector<char> bytes(samples.size() * type.bytes());
    const auto toFull = static_cast<float>(type.full() / header.white);
    for (int row = 0; row < header.rows; ++row) {
        if (!words) {
            file.readExactly(header.bytes + row * bytes.size(), bytes);
            decodeSamples(bytes, type, ByteOrder::Big, samples);
        }
        for (float& sample : samples) {
            const double value = words ? takePgmNumber(*words) : sample;
            if (!(value >= 0 && value <= header.white)) {
                throw Error(Message::tr(
                    "the PGM is damaged: a value lies outside the range that its header gives"));
            }
            sample = std::round(static_cast<float>(value) * toFull);
        }
        sink({0, row, 1, samples});
    }
}

} // namespace

ImageFile openPgm(InputFile& file) {
    const PgmHeader header = readPgmHeader(file);
    checkGridSize(header.columns, header.rows, 1);
    ImageFile image;
    image.columns = header.columns;
    image.rows = header.rows;
    image.channels = {"Y"};
    const SampleType type{SampleType::Number::Unsigned, header.white > 255 ? 16 : 8};
    if (file.size() < static_cast<std::uint64_t>(header.columns) * header.rows * type.bytes()) {
        throw Error(Message::tr("the PGM is damaged: the file is cut short"));
    }
    image.facts.type = type;
    image.facts.format = type.text() + " PGM";
    image.decode = [&file, header, type](const PixelSink& sink) {
        decodePgm(file, header, type, sink);
    };
    return image;
}

} // namespace scarp

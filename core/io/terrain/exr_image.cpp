#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/io/terrain/image_file.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfVersion.h>
#include <ImfXdr.h>

#include <algorithm>
#include <memory>

namespace scarp {
namespace {

class ExrStream : public Imf::IStream {
public:
    explicit ExrStream(InputFile& file) : Imf::IStream("EXR"), file_(file) {}

    bool read(char* into, int count) override {
        if (count < 0 || file_.readSome(offset_, std::span(into, count)) != std::size_t(count)) {
            throw Iex::InputExc("The file is cut short.");
        }
        offset_ += count;
        return offset_ < file_.size();
    }

    std::uint64_t tellg() override { return offset_; }
    void seekg(std::uint64_t offset) override { offset_ = offset; }

private:
    InputFile& file_;
    std::uint64_t offset_ = 0;
};

template <class Read>
auto withExrErrors(const Read& read) {
    try {
        return read();
    } catch (const Error&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        throw Error(Message::tr("the EXR is damaged: %1", {excerpt(error.what())}));
    }
}

/// OpenEXR allocates whatever length an attribute claims. Each is a name, a type, a length and
/// data.
void checkAttributeLengths(InputFile& file) {
    ExrStream stream(file);
    stream.seekg(2 * sizeof(int));
    std::array<char, 257> text{};
    while (true) {
        Imf::Xdr::read<Imf::StreamIO>(stream, 255, text.data());
        if (text[0] == '\0') {
            return;
        }
        Imf::Xdr::read<Imf::StreamIO>(stream, 255, text.data());
        unsigned length = 0;
        Imf::Xdr::read<Imf::StreamIO>(stream, length);
        // Past the end of the file, the next read throws.
        stream.seekg(stream.tellg() + length);
    }
}

/// Opening the file in full allocates by its stated size, so the header is checked first.
Imf::Header checkedExrHeader(InputFile& file) {
    checkAttributeLengths(file);
    ExrStream stream(file);
    int version = 0;
    stream.seekg(sizeof(int));
    Imf::Xdr::read<Imf::StreamIO>(stream, version);
    Imf::Header header;
    header.readFrom(stream, version);
    const Imath::Box2i window = header.dataWindow();
    checkGridSize(std::int64_t{window.max.x} - window.min.x + 1,
                  std::int64_t{window.max.y} - window.min.y + 1, 1);
    if (header.hasTileDescription()) {
        checkGridSize(header.tileDescription().xSize, header.tileDescription().ySize, 1);
    }
    if (Imf::isNonImage(version)) {
        throw Error(Message::tr("it is a deep EXR, which holds no single height per pixel"));
    }
    return header;
}

void readExrPixels(InputFile& file, const ImageFile& image, const Imath::Box2i& window,
                   const PixelSink& sink) {
    ExrStream stream(file);
    Imf::InputFile exr(stream, 0);
    if (exr.header().dataWindow() != window) {
        throw Error(Message::tr("the file changed while it was being read"));
    }
    // With no stride from row to row, each row lands in the same buffer.
    const std::size_t pixelBytes = image.channels.size() * sizeof(float);
    std::vector<float> samples(image.channels.size() * image.columns);
    Imf::FrameBuffer frame;
    for (std::size_t channel = 0; channel < image.channels.size(); ++channel) {
        Imf::Slice slice = Imf::Slice::Make(Imf::FLOAT, &samples[channel], {window.min.x, 0},
                                            image.columns, 1, pixelBytes);
        slice.yStride = 0;
        frame.insert(image.channels[channel], slice);
    }
    exr.setFrameBuffer(frame);
    for (int row = 0; row < image.rows; ++row) {
        CancelFlag::current().throwIfCancelled();
        exr.readPixels(window.min.y + row);
        sink({0, row, 1, samples});
    }
}

} // namespace

ImageFile openExr(InputFile& file) {
    const Imf::Header header = withExrErrors([&] { return checkedExrHeader(file); });
    const Imath::Box2i& window = header.dataWindow();
    ImageFile image;
    image.columns = window.max.x - window.min.x + 1;
    image.rows = window.max.y - window.min.y + 1;
    image.facts.type.bits = 16;
    for (auto entry = header.channels().begin(); entry != header.channels().end(); ++entry) {
        // Colour stored at a lower resolution cannot be heights.
        if (entry.channel().xSampling == 1 && entry.channel().ySampling == 1) {
            image.channels.emplace_back(entry.name());
            image.facts.type.bits = entry.channel().type == Imf::HALF ? image.facts.type.bits : 32;
        }
    }
    checkChannelCount(image.channels.size());
    image.facts.format = image.facts.type.text() + " EXR";
    if (window != header.displayWindow()) {
        image.facts.warnings.push_back(Message::tr(
            "The EXR's pixels do not match its frame; the terrain starts at the first pixel."));
    }
    image.decode = [&file, window, layout = image](const PixelSink& sink) {
        withExrErrors([&] { readExrPixels(file, layout, window, sink); });
    };
    return image;
}

} // namespace scarp

#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/io/terrain/image_file.h"

#include <png.h>

#include <csetjmp>

namespace scarp {
namespace {

/// One pass over a PNG file, giving 8 or 16 bits a sample. libpng changes no values unless asked
/// to, so gamma and colour profiles have no effect.
class PngDecoder {
public:
    explicit PngDecoder(InputFile& file)
        : file_(file), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            png_destroy_read_struct(&png_, nullptr, nullptr);
            throw std::bad_alloc();
        }
    }
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;

    ImageFile readHeader() {
        guarded([&] {
            png_set_read_fn(png_, this, supply);
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_read_info(png_, info_);
        });
        ImageFile image;
        image.columns = static_cast<int>(png_get_image_width(png_, info_));
        image.rows = static_cast<int>(png_get_image_height(png_, info_));
        checkGridSize(image.columns, image.rows, 1);
        constexpr std::uint64_t bestDeflateRatio = 1032;
        if (png_get_rowbytes(png_, info_) * image.rows > file_.size() * bestDeflateRatio) {
            throw Error(Message::tr("the PNG is damaged: the file is cut short"));
        }
        guarded([&] {
            png_set_expand(png_);
            png_read_update_info(png_, info_);
        });
        const int channels = png_get_channels(png_, info_);
        image.channels =
            channels < 3 ? std::vector<std::string>{"Y"} : std::vector<std::string>{"R", "G", "B"};
        if (channels % 2 == 0) {
            image.channels.emplace_back("A");
        }
        image.facts.type = {SampleType::Number::Unsigned, png_get_bit_depth(png_, info_)};
        image.facts.format = image.facts.type.text() + " PNG";
        return image;
    }

    void readPixels(const ImageFile& image, const PixelSink& sink) {
        const bool interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
        std::vector<char> bytes(png_get_rowbytes(png_, info_));
        std::vector<float> samples;
        for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); ++pass) {
            PixelRun run;
            int rowStep = 1;
            if (interlaced) {
                run.column = PNG_PASS_START_COL(pass);
                run.row = PNG_PASS_START_ROW(pass);
                run.step = PNG_PASS_COL_OFFSET(pass);
                rowStep = PNG_PASS_ROW_OFFSET(pass);
            }
            const int pixels = (image.columns - run.column + run.step - 1) / run.step;
            samples.resize(pixels * image.channels.size());
            run.samples = samples;
            for (; pixels > 0 && run.row < image.rows; run.row += rowStep) {
                CancelFlag::current().throwIfCancelled();
                guarded([&] {
                    png_read_row(png_, reinterpret_cast<png_bytep>(bytes.data()), nullptr);
                });
                decodeSamples(bytes, image.facts.type, ByteOrder::Big, samples);
                sink(run);
            }
        }
    }

private:
    /// libpng reports errors by a long jump, so `calls` must own nothing with a destructor.
    template <class Calls>
    void guarded(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw Error(isCutShort_ ? Message::tr("the PNG is damaged: the file is cut short")
                                    : Message::tr("the PNG is damaged: %1", {excerpt(failure_)}));
        }
        calls();
    }

    static void fail(png_structp png, png_const_charp message) {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->failure_ = message;
        png_longjmp(png, 1);
    }

    static void ignore(png_structp /*png*/, png_const_charp /*message*/) {}

    static void supply(png_structp png, png_bytep into, std::size_t count) {
        auto& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
        if (self.file_.readSome(self.offset_, {reinterpret_cast<char*>(into), count}) != count) {
            self.isCutShort_ = true;
            png_error(png, "cut short");
        }
        self.offset_ += count;
    }

    InputFile& file_;
    std::uint64_t offset_ = 0;
    bool isCutShort_ = false;
    std::string failure_;
    png_structp png_;
    png_infop info_;
};

} // namespace

ImageFile openPng(InputFile& file) {
    ImageFile image = PngDecoder(file).readHeader();
    image.decode = [&file, first = image](const PixelSink& sink) {
        PngDecoder decoder(file);
        const ImageFile again = decoder.readHeader();
        if (again.columns != first.columns || again.rows != first.rows ||
            again.channels != first.channels) {
            throw Error(Message::tr("the file changed while it was being read"));
        }
        decoder.readPixels(again, sink);
    };
    return image;
}

} // namespace scarp

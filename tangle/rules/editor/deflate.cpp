#include "rules/editor/deflate.h"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <boost/crc.hpp>

namespace tangle::editor {
namespace {

namespace zlib = boost::beast::zlib;

/// Runs all of `input` through a stream, into at most `room` bytes.
template <class Stream>
std::optional<std::string> pour(Stream& stream, std::string_view input, std::size_t room) {
    std::string output(room, '\0');
    zlib::z_params pipe;
    pipe.next_in = input.data();
    pipe.avail_in = input.size();
    pipe.next_out = output.data();
    pipe.avail_out = output.size();

    boost::beast::error_code outcome;
    stream.write(pipe, zlib::Flush::finish, outcome);
    if (outcome != zlib::error::end_of_stream) {
        return std::nullopt;
    }
    output.resize(pipe.total_out);
    return output;
}

} // namespace

std::string deflated(std::string_view bytes) {
    zlib::deflate_stream stream;
    return pour(stream, bytes, zlib::deflate_upper_bound(bytes.size())).value();
}

std::optional<std::string> inflated(std::string_view stream, std::size_t max_bytes) {
    // Beast reads a whole code's width ahead, and so stalls at the very end of its input.
    const std::string padded = std::string(stream) + std::string(2, '\0');
    zlib::inflate_stream inflater;
    return pour(inflater, padded, max_bytes);
}

std::uint32_t checksum(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

} // namespace tangle::editor

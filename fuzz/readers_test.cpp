#include <gtest/gtest.h>

#include "fuzz/mutation.h"
#include "fuzz/readers.h"

namespace bight::fuzz {
namespace {

TEST(Readers, TakeTheirSamplesAndRefuseNothingness) {
    for (const Reader& reader : readers()) {
        SCOPED_TRACE(reader.name);
        const std::vector<std::string> samples = reader.samples();
        ASSERT_FALSE(samples.empty());
        for (const std::string& sample : samples) {
            EXPECT_NO_THROW(reader.read(sample));
        }
        EXPECT_FALSE(accepts(reader, ""));
    }
}

TEST(Readers, TakeOrRefuseDamagedSamples) {
    constexpr std::size_t trials = 100;
    for (const Reader& reader : readers()) {
        const std::string sample = reader.samples().back();
        for (std::size_t trial = 0; trial < trials; ++trial) {
            const std::string damaged = trial % 4 == 0
                                            ? sample.substr(0, sample.size() * trial / trials)
                                            : mutated(sample, trial);
            EXPECT_NO_THROW(accepts(reader, damaged)) << reader.name << ", trial " << trial;
        }
    }
}

TEST(Readers, SurviveWhatTheFuzzerOnceFound) {
    for (const Reader& reader : readers()) {
        for (const std::string& finding :
             files_in("fuzz/findings", std::string(reader.name) + "-")) {
            EXPECT_NO_THROW(accepts(reader, finding)) << reader.name;
        }
    }
}

} // namespace
} // namespace bight::fuzz

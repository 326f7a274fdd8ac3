#pragma once

#include "games/play/history/History.h"
#include "machines/base/Resampler.h"

namespace parlor {

class Words;

/// A script's way to the world. Each function may throw BadInput.
struct ScriptHost {
    std::function<void(const std::string& line)> print;
    std::function<File(const std::string& path)> readFile;
    std::function<void(const std::string& path, ByteView bytes)> writeFile;
    std::function<Bytes(const Frame&)> encodePng;
    /// The session where a saved game stands.
    std::function<Session(const SavedGame&, const Setup&)> restore;
};

/// Plays a session by the script language of docs/playing/scripts.md.
class Script {
public:
    /// The longest that one `wait` may be, and the most sound that is kept for `wav`.
    static constexpr double longestWaitSeconds = 86'400;
    static constexpr int longestSoundSeconds = 1800;

    /// What is made while the machine runs. Making less is quicker, and changes no result.
    enum class Production : u8 { Pictures, PicturesAndSound, EveryFrameAndSound };

    Script(Session session, ScriptHost host, Production production);

    /// The least that these lines need.
    static Production productionFor(std::string_view text);

    /// Carries out one line. Throws BadInput.
    void run(std::string_view line);
    /// Runs until a test program reports, the machine is in trouble, or the time is up.
    void wait(Time duration);
    Session& session() { return *session_; }

private:
    struct Command {
        std::string_view name;
        void (Script::*carryOut)(Words&);
        bool needsSound = false;
    };
    /// Null if there is none.
    static const Command* commandNamed(std::string_view name);

    void adopt(Session session, const SavedGame* saved);
    void runUntil(Time target);
    void collect();

    void waitSeconds(Words& words);
    void frames(Words& words);
    void key(Words& words);
    void down(Words& words);
    void up(Words& words);
    void type(Words& words);
    void joy(Words& words);
    void mouse(Words& words);
    void click(Words& words);
    void poke(Words& words);
    void save(Words& words);
    void load(Words& words);
    void replay(Words& words);
    void png(Words& words);
    void wav(Words& words);
    void peek(Words& words);
    void screen(Words& words);
    void state(Words& words);
    void hint(Words& words);

    // In MediaWords.cpp
    void insert(Words& words);
    void eject(Words& words);
    void extract(Words& words);
    void deck(Words& words);
    void reset(Words& words);
    void describeMedia(Json& state) const;

    ScriptHost host_;
    Production production_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<History> history_;
    std::optional<StereoResampler> resampler_;
    std::vector<i16> sound_;
    /// Two from the first sound in stereo on.
    int channels_ = 1;
    bool soundOverflowed_ = false;
};

} // namespace parlor

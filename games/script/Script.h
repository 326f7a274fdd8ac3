#pragma once

#include "games/history/History.h"
#include "machines/core/Resampler.h"

namespace parlor {

class Words;

/// A script's way to the world. Each function may throw BadInput.
struct ScriptHost {
    std::function<void(const std::string& line)> print;
    std::function<Bytes(const std::string& path)> readFile;
    std::function<void(const std::string& path, ByteView bytes)> writeFile;
    std::function<Bytes(const Frame&)> encodePng;
};

/// Plays a session by the script language of docs/command-line.md.
class Script {
public:
    /// The longest that one `wait` may be, and the most sound that is kept for `wav`.
    static constexpr double longestWaitSeconds = 86'400;
    static constexpr int longestSoundSeconds = 1800;

    /// What is made while the machine runs. Making less is quicker, and changes no result.
    enum class Production : u8 { Pictures, PicturesAndSound, EveryFrameAndSound };

    Script(Session session, ScriptHost host, Production production);

    /// Carries out one line. Throws BadInput.
    void run(std::string_view line);
    /// Runs until a test program reports, the machine is in trouble, or the time is up.
    void wait(Time duration);
    Session& session() { return *session_; }

private:
    using Command = void (Script::*)(Words&);
    static Command commandNamed(std::string_view name);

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

    ScriptHost host_;
    Production production_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<History> history_;
    std::optional<Resampler> resampler_;
    std::vector<i16> sound_;
    bool soundOverflowed_ = false;
};

} // namespace parlor

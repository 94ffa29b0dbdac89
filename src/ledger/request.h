#pragma once

#include "core/json_form.h"
#include "core/roles.h"

/// A request is a plain value that states its `Result`, its `route` and its JSON `form`, and has a `handle` method.
namespace oncebook {

class Context;

enum class Method { Get, Post };

enum class Effect {
    Reads,
    Writes,
    /// `survey` does the slow reading on a snapshot, and `handle` then writes, so the lock is held briefly.
    SurveysThenWrites,
};

struct Route {
    Effect effect = Effect::Reads;
    Permission permission = Permission::OpenStore;
    const char* path = nullptr; ///< none for a request that is not offered over HTTP
    Method method = effect == Effect::Reads ? Method::Get : Method::Post;
};

inline Failure forbiddenFor(const Actor& actor) {
    return {Problem::Forbidden,
            Text::tr("%1 has the role “%2”, which does not allow this.").arg(actor.name, nameOf(actor.role))};
}

struct Nothing {
    static void form(auto& /*self*/, auto&& /*field*/) {}
};

} // namespace oncebook

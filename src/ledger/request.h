#pragma once

#include "core/json_form.h"
#include "core/roles.h"
#include "core/wanted_items.h"

/// A request is a plain value that states its `Result`, its `route` and its JSON `form`, and has a `handle` method.
namespace oncebook {

/// One that is safe to send again, since it acts only once, also has `actsOnce`.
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

inline Failure forbiddenFor(const Actor& actor, Permission needed) {
    QStringList roles;
    for (const Role role : valuesOf<Role>()) {
        if (Actor{.role = role}.may(needed)) {
            roles << nameOf(role);
        }
    }
    return {Problem::Forbidden, Text::tr("%1 has the role “%2”, and this takes one of: %3.")
                                    .arg(actor.name, nameOf(actor.role), roles.join(", "))};
}

struct Nothing {
    static void form(auto& /*self*/, auto&& /*field*/) {}
};

} // namespace oncebook

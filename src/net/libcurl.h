#pragma once

#include <QString>
#include <curl/curl.h>

namespace oncebook {

/// Loaded when first needed. With the libraries behind it, it would be about a third of every command's start.
struct LibCurl {
    QString problem; ///< if it could not be loaded, and none of the rest may be called

    decltype(&curl_easy_init) init = nullptr;
    decltype(&curl_easy_reset) reset = nullptr;
    decltype(&curl_easy_setopt) setOption = nullptr;
    decltype(&curl_easy_perform) perform = nullptr;
    decltype(&curl_easy_getinfo) getInfo = nullptr;
    decltype(&curl_easy_strerror) errorText = nullptr;
    decltype(&curl_easy_cleanup) cleanUp = nullptr;
    decltype(&curl_slist_append) appendToList = nullptr;
    decltype(&curl_slist_free_all) freeList = nullptr;
};

const LibCurl& libCurl();

} // namespace oncebook

#include "net/libcurl.h"

#include <QLibrary>

namespace oncebook {

namespace {

LibCurl loadLibCurl() {
    QLibrary library("libcurl", 4);
    const auto find = [&library]<class Function>(const char* name, Function& function) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): the header gives its type
        function = reinterpret_cast<Function>(library.resolve(name));
        return function != nullptr;
    };
    LibCurl curl;
    decltype(&curl_global_init) start = nullptr;
    if (!(find("curl_global_init", start) && find("curl_easy_init", curl.init) && find("curl_easy_reset", curl.reset)
          && find("curl_easy_setopt", curl.setOption) && find("curl_easy_perform", curl.perform)
          && find("curl_easy_getinfo", curl.getInfo) && find("curl_easy_strerror", curl.errorText)
          && find("curl_easy_cleanup", curl.cleanUp) && find("curl_slist_append", curl.appendToList)
          && find("curl_slist_free_all", curl.freeList))) {
        return {.problem = library.errorString()};
    }
    if (const CURLcode code = start(CURL_GLOBAL_DEFAULT); code != CURLE_OK) {
        return {.problem = curl.errorText(code)};
    }
    return curl;
}

} // namespace

const LibCurl& libCurl() {
    static const LibCurl loaded = loadLibCurl();
    return loaded;
}

} // namespace oncebook

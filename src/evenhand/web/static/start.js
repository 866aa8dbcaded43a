/** One page shows both the game and its replays, which share the ring. */

import(location.pathname.startsWith("/_replay/") ? "./replay.js" : "./main.js");

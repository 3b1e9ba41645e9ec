import { refusalOf, request } from "./api.js";
import { useEffect, useState } from "./ui.js";

/** The games that the server knows, which are none until it has said. */
export function useGames() {
  const [games, setGames] = useState(/** @type {GameInfo[]} */ ([]));
  const [failure, setFailure] = useState(/** @type {Error | undefined} */ (undefined));
  useEffect(() => {
    const load = () =>
      request("GET", "/v1/games").then((list) => setGames(list.games), (error) => setFailure(refusalOf(error)));
    const timer = setTimeout(load, failure ? 2_000 : 0);
    return () => clearTimeout(timer);
  }, [failure]);
  return games;
}

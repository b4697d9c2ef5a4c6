import { queryClient } from "../api/client";

/** The server words its replies for the reader, so they are asked for again once the language has been switched. */
export const reword = () => queryClient.invalidateQueries();

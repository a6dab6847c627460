import { answerRequests } from "../work.js";
import { perform } from "./finder-jobs.js";

answerRequests(perform);

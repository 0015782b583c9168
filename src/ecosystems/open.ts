import { Project } from '../io/project';
import { decodeText } from '../parse/text/decode';

export const openProject = (dir: string): Promise<Project> => Project.open(dir, decodeText);

export const openCheckout = (dir: string): Promise<Project> => Project.openAlone(dir, decodeText);
